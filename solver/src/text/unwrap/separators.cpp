#include <algorithm>
#include <cstdint>
#include <optional>

#include "text/ascii.hpp"
#include "text/unicode.hpp"
#include "text/unwrap/steps.hpp"

namespace mazestep {
namespace {

/// Calls `visit` with each field's content, which has no blanks or quotes around it.
template <typename Visit>
void forEachField(std::string_view line, char separator, const Visit& visit) {
    if (separator == '|') {
        line = ascii::trimmed(line);
        if (line.starts_with('|')) line.remove_prefix(1);
        if (line.ends_with('|')) line.remove_suffix(1);
    }
    if (separator == ',' && line.ends_with(';')) line.remove_suffix(1);
    for (bool isLast = false; !isLast;) {
        const std::size_t start = ascii::leading(line, [](char byte) { return byte == ' '; }).size();
        const bool isQuoted = start < line.size() && ascii::isOneOf(line[start], "\"'`");
        const std::size_t closing = isQuoted ? line.find(line[start], start + 1) : std::string_view::npos;
        const std::size_t end = line.find(separator, closing == std::string_view::npos ? 0 : closing);
        isLast = end == std::string_view::npos;
        std::string_view field = ascii::trimmed(ascii::take(line, end));
        if (isQuoted && field.size() >= 2 && field.back() == field.front())
            field = ascii::trimmed(field.substr(1, field.size() - 2));
        visit(field);
        ascii::take(line, 1);
    }
}

enum class TableShape : std::uint8_t { None, Cells, Numbers, OneField };

struct TableLine {
    TableShape shape = TableShape::None;
    char separator = ',';
    std::size_t fields = 0;
    std::size_t filledFields = 0;
};

bool looksLikeNumber(std::string_view field) {
    return ascii::isDigit(field[0]) && field.find_first_not_of("0123456789eE+^.,") == std::string_view::npos;
}

TableLine splitAt(std::string_view line, char separator) {
    TableLine table{.separator = separator};
    bool areCells = true;
    bool areNumbers = true;
    forEachField(line, separator, [&](std::string_view field) {
        ++table.fields;
        if (field.empty()) return;
        ++table.filledFields;
        areCells = areCells && firstGlyph(field) == field;
        areNumbers = areNumbers && looksLikeNumber(field);
    });
    if (areCells)
        table.shape = TableShape::Cells;
    else if (table.filledFields == 1)
        table.shape = TableShape::OneField;
    else if (areNumbers && table.filledFields <= 3)
        table.shape = TableShape::Numbers;
    return table;
}

TableLine tableLineOf(std::string_view line, const Alphabet& alphabet, std::string_view separators) {
    for (const char separator : separators) {
        if (alphabet.isNamed(separator) || line.find(separator) == std::string_view::npos) continue;
        const TableLine table = splitAt(line, separator);
        if (table.shape != TableShape::None && (table.fields > 1 || separator == '|')) return table;
    }
    return {};
}

/// Whether it is a line such as |---|:-:| or +---+---+.
bool isTableRule(std::string_view line) {
    return line.find_first_of("|+") != std::string_view::npos &&
           line.find_first_of("-=") != std::string_view::npos &&
           line.find_first_not_of("|+-=: ") == std::string_view::npos;
}

std::string_view firstFilledLine(std::string_view text) {
    std::string_view line;
    while (line.empty() && !text.empty()) line = ascii::takeLine(text);
    return line;
}

void writeWithTabs(Rewriter& out, std::string_view line, const TableLine& table) {
    std::size_t done = 0;
    bool isFirst = true;
    forEachField(line, table.separator, [&](std::string_view field) {
        if (table.shape == TableShape::OneField && field.empty()) return;
        const auto start = static_cast<std::size_t>(field.data() - line.data());
        out.replace(line.substr(done, start - done), isFirst ? "" : "\t");
        done = start + field.size();
        isFirst = false;
    });
    out.erase(line.substr(done));
}

}  // namespace

bool isTableLine(std::string_view line, const Alphabet& alphabet) {
    const TableShape shape = tableLineOf(line, alphabet, ",;|\t").shape;
    return (shape == TableShape::Cells || shape == TableShape::Numbers) &&
           line.find_first_of("[{(") == std::string_view::npos;
}

void unifySeparators(Rewriter& out, const Alphabet& alphabet, Wrapping& wrapping) {
    const std::string_view text = out.text();
    // In a maze drawn as +--+  +, the bars are walls.
    const bool hasBars = ascii::contains(text, "|") && !ascii::contains(text, "-+ ") &&
                         !alphabet.isNamed('+') && !alphabet.isNamed('|');
    std::string_view previous;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view start = rest;
        const std::string_view line = ascii::takeLine(rest);
        if (line.empty()) continue;
        const TableLine table = tableLineOf(line, alphabet, hasBars ? ",;|\t" : ",;\t");
        const std::string_view next = firstFilledLine(rest);
        const auto isInNeighbour = [&](char separator) {
            return previous.find(separator) != std::string_view::npos ||
                   next.find(separator) != std::string_view::npos;
        };
        const bool isRule = hasBars && isTableRule(line) && isInNeighbour('|') &&
                            (!alphabet.isNamed('-') || table.shape != TableShape::Cells);
        // A Markdown table must have a heading, which is left empty if it has none.
        const bool isEmptyHeading = table.separator == '|' && table.filledFields == 0 && isTableRule(next) &&
                                    !ascii::contains(next, "+");
        const bool isExcelHint = line.size() == 5 && line.starts_with("sep=");
        if (isRule || isEmptyHeading || isExcelHint) {
            out.erase(start.substr(0, line.size() + 1));
        } else if (table.shape != TableShape::None &&
                   (isInNeighbour(table.separator) || isTableRule(next) ||
                    (table.fields > 2 && table.shape != TableShape::OneField))) {
            // One separator in one line is more likely a damaged cell.
            if (table.separator != '\t' || line.find_first_of("\"'") != std::string_view::npos)
                writeWithTabs(out, line, table);
            wrapping.hasSeparatedCells |= table.separator != '\t' && table.shape == TableShape::OneField &&
                                          alphabet.isCell(line[0]) && !ascii::isLetter(line[0]);
        }
        previous = line;
    }
}

}  // namespace mazestep
