// Tables, quotes, bullets, code spans and escapes. A fence on a line of its own is just a line of text.
#include <algorithm>

#include "reader/formats.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

constexpr std::string_view fence = "```";

bool isMazeText(const Row& row) {
    return row.isCells() || row.header().count > 0;
}

/// The quote marks or the bullet that the line starts with, with their indent.
std::string_view markOf(const Row& line) {
    const std::string_view text = line.content();
    if (text.empty() || line.input->alphabet.isNamed(text[0])) return {};
    const bool isBullet =
        ascii::isOneOf(text[0], "-*") || (text[0] == otherSign && line.glyphAt(line.first) == "•");
    const std::size_t size =
        isBullet ? 1 : ascii::leading(text, [](char byte) { return byte == '>'; }).size();
    const std::string_view item = text.substr(size);
    if (size == 0 || !(item.starts_with(' ') || (item.empty() && !isBullet))) return {};
    // A star is also a wall, so it is a bullet only before cells that are written without spaces or stars.
    if (text[0] == '*' && (item.size() < 3 || ascii::containsAnyOf(item.substr(1), " *"))) return {};
    return std::string_view(line.text).substr(0, line.first + size);
}

Row withoutInlineMarks(const Row& line) {
    const Alphabet& alphabet = line.input->alphabet;
    const std::string_view text = line.content();
    // Stars are walls too, so they are bold marks only around a row with walls of its own.
    if (text.starts_with("**") && text.back() == '*' && text.find('*', 2) == text.size() - 2 &&
        ascii::contains(text, "#"))
        return {*line.input, {line.sourceAt(line.first + 2), line.sourceAt(line.end - 2)}, LineStyle::Quoted};
    if (alphabet.isNamed('`') || alphabet.isNamed('\\') || !ascii::containsAnyOf(text, "`\\")) return line;
    const bool isSpan = text.size() > 2 && text[0] == '`' && text.find('`', 1) == text.size() - 1;
    // A chat message has its first row right after the fence, where a document names a language.
    const std::size_t start = isSpan                    ? line.first + 1
                              : text.starts_with(fence) ? line.first + fence.size()
                                                        : 0;
    const std::size_t end = isSpan                  ? line.end - 1
                            : text.ends_with(fence) ? line.end - fence.size()
                                                    : line.text.size();
    Row row = line.part(start, 0);
    row.style = isSpan ? LineStyle::Quoted : LineStyle::Unwrapped;
    for (std::size_t at = start; at < end; ++at)
        if (line.text[at] != '\\' || (at + 1 < end && !ascii::isOneOf(line.text[at + 1], "#.*<>^")))
            row.append(line, at, 1);
    return isMazeText(row) || (isSpan && row.isBlank()) ? row : line;
}

/// Whether it is a line such as |---|:-:| or +---+---+.
bool isTableRule(const Row& line) {
    const std::string_view text = line.content();
    return ascii::containsAnyOf(text, "|+") && ascii::containsAnyOf(text, "-=") &&
           ascii::consistsOf(text, ascii::contains(text, "+") ? "+-=" : "|-: ") &&
           !ascii::contains(text, "|  ");
}

Page splitAtBars(const Row& line) {
    const char bar = line.text[line.first] == '+' && isTableRule(line) ? '+' : '|';
    Page fields;
    for (std::size_t start = line.first + (line.text[line.first] == bar ? 1 : 0); start < line.end;) {
        const std::size_t end = std::min<std::size_t>(line.text.find(bar, start), line.end);
        fields.push_back(withoutInlineMarks(line.part(start, end - start).trimmed()));
        start = end + 1;
    }
    return fields;
}

}  // namespace

Page markdownPage(const Input& input) {
    if (!ascii::containsAnyOf(input.body, "|>-*`\\") && !ascii::contains(input.body, "•")) return {};
    const Rows lines = input.lines;
    const bool hasBars = !input.alphabet.isNamed('|') && !input.alphabet.isNamed('-');
    Page page;
    std::size_t columns = 0;
    bool hasRows = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Row* next = index + 1 < lines.size() ? &lines[index + 1] : nullptr;
        // On one line alone, the mark may be a robot or a damaged cell.
        const std::string_view mark = markOf(lines[index]);
        const bool isMarked = !mark.empty() && ((index > 0 && mark == markOf(lines[index - 1])) ||
                                                (next != nullptr && mark == markOf(*next)));
        Row line = isMarked ? lines[index].part(mark.size() + 1) : lines[index];
        if (isMarked) line.style = LineStyle::Unwrapped;
        const std::string_view text = line.content();
        const bool isFramed = text.size() > 2 && text.starts_with('|') && text.ends_with('|');
        if (hasBars && isTableRule(line) && (columns == 0 || !isFramed)) {
            columns = splitAtBars(line).size();
            continue;
        }
        if (hasBars && text.size() > 1 && ascii::contains(text, "|") &&
            (isFramed || columns > 0 || (next != nullptr && isTableRule(*next)))) {
            // A maze that is drawn with + - and | has rows that do not match its rules.
            const Page fields = splitAtBars(line);
            if (columns > 0 && fields.size() != columns) return {};
            page.push_back(joinFields(fields));
        } else {
            columns = 0;
            page.push_back(withoutInlineMarks(line));
        }
        hasRows |=
            page.back().style != LineStyle::Plain && (isMazeText(page.back()) || page.back().hasFields());
    }
    return hasRows ? page : Page();
}

}  // namespace mazestep
