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
    if (size == 0 || (item.empty() ? isBullet : item[0] != ' ')) return {};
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

/// The line at an index, without its quote marks or bullet. On one line alone, these may be cells or damage.
Row unmarked(Rows lines, std::size_t index) {
    const std::string_view mark = markOf(lines[index]);
    const auto sharesMark = [&](std::size_t other) {
        return other < lines.size() && markOf(lines[other]) == mark;
    };
    if (mark.empty() || (!sharesMark(index - 1) && !sharesMark(index + 1))) return lines[index];
    Row line = lines[index].part(mark.size() + 1);
    line.style = LineStyle::Unwrapped;
    return line;
}

/// Whether it is a line such as |---|:-:|.
bool isTableRule(const Row& line) {
    const std::string_view text = line.content();
    return ascii::consistsOf(text, "|-: ") && ascii::contains(text, "|") &&
           ascii::contains(text, line.input->alphabet.isNamed('-') ? "--" : "-") &&
           !ascii::contains(text, "|  ");
}

Row tableRow(const Row& line) {
    Page fields;
    for (std::string_view rest = line.content().substr(line.content()[0] == '|' ? 1 : 0); !rest.empty();
         ascii::take(rest, 1))
        fields.push_back(withoutInlineMarks(line.part(ascii::take(rest, rest.find('|'))).trimmed()));
    return joinFields(fields);
}

}  // namespace

Page markdownPage(const Input& input) {
    if (!ascii::containsAnyOf(input.body, "|>-*`\\") && !ascii::contains(input.body, "•")) return {};
    // In a maze that is drawn with + - and |, the bars are walls.
    const bool hasTables = !input.alphabet.isNamed('|') && !ascii::contains(input.body, "+-");
    Page page;
    bool isBelowRule = false;
    for (std::size_t index = 0; index < input.lines.size(); ++index) {
        const Row line = unmarked(input.lines, index);
        const bool hasBars = hasTables && line.written > 1 && ascii::contains(line.text, "|");
        const bool isHeading =
            hasBars && index + 1 < input.lines.size() && isTableRule(unmarked(input.lines, index + 1));
        const bool isInTable = hasBars && (isHeading || isBelowRule || line.content().starts_with('|'));
        if (isBelowRule || !isTableRule(line))
            page.push_back(isInTable ? tableRow(line) : withoutInlineMarks(line));
        isBelowRule = hasBars && (isBelowRule || isTableRule(line));
    }
    const auto isOwn = [](const Row& row) {
        return row.style != LineStyle::Plain && (isMazeText(row) || row.hasFields());
    };
    return std::ranges::any_of(page, isOwn) ? page : Page();
}

}  // namespace mazestep
