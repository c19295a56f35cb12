#include "text/ascii.hpp"
#include "text/line_shape.hpp"
#include "text/unwrap/steps.hpp"

namespace mazestep {
namespace {

constexpr std::string_view fenceMark = "```";

/// The quote marks or the bullet that the line starts with, without the space after them.
std::string_view lineMarkOf(std::string_view line, const Alphabet& alphabet) {
    const std::string_view text = ascii::withoutIndent(line);
    if (text.empty() || alphabet.isNamed(text[0])) return {};
    std::size_t bytes = ascii::isOneOf(text[0], "-*") ? 1 : 0;
    if (text.starts_with("•")) bytes = std::string_view("•").size();
    if (text[0] == '>') bytes = ascii::leading(text, [](char byte) { return byte == '>'; }).size();
    const std::string_view after = text.substr(bytes);
    const bool standsApart = after.starts_with(' ') || (after.empty() && text[0] == '>');
    if (bytes == 0 || !standsApart) return {};
    // A star is also a wall, so it is a bullet only before cells that are written without spaces or stars.
    const std::string_view item = ascii::trimmed(after);
    if (text[0] == '*' && (item.size() < 2 || item.find_first_of(" *") != std::string_view::npos)) return {};
    return line.substr(0, line.size() - after.size());
}

/// A chat message has its first row right after the fence, where a document names a language.
bool startsWithFencedRow(std::string_view line, const Alphabet& alphabet) {
    if (!line.starts_with(fenceMark)) return false;
    const Line rest{line.substr(ascii::leading(line, [](char byte) { return byte == '`'; }).size())};
    return !ascii::trimmed(rest.text).empty() && !isProse(rest, alphabet);
}

void removeInlineMarks(Rewriter& out, std::string_view line, const Alphabet& alphabet) {
    if (alphabet.isNamed('`') || alphabet.isNamed('\\')) return;
    line = ascii::trimmed(line);
    if (startsWithFencedRow(line, alphabet)) out.breakLines(ascii::take(line, fenceMark.size()), 2);
    for (std::size_t at = line.find('\\'); at != std::string_view::npos; at = line.find('\\', at + 1))
        if (at + 1 == line.size() || ascii::isOneOf(line[at + 1], "#.*<>^")) out.erase(line.substr(at, 1));
    if (line.ends_with(fenceMark) && !line.starts_with('`'))
        out.replace(line.substr(line.size() - fenceMark.size()), "\n");
}

}  // namespace

void removeMarkdown(Rewriter& out, const Alphabet& alphabet) {
    std::string_view previousMark;
    for (std::string_view rest = out.text(); !rest.empty();) {
        std::string_view line = ascii::takeLine(rest);
        const std::string_view mark = lineMarkOf(line, alphabet);
        // On one line alone, the mark may be a robot or a damaged cell.
        std::string_view ahead = rest;
        if (!mark.empty() && (mark == previousMark || mark == lineMarkOf(ascii::takeLine(ahead), alphabet)))
            out.erase(ascii::take(line, mark.size() + 1));
        previousMark = mark;
        removeInlineMarks(out, line, alphabet);
    }
}

}  // namespace mazestep
