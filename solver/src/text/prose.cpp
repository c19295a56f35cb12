#include "text/prose.hpp"

#include <algorithm>
#include <bit>

#include "text/ascii.hpp"
#include "text/line_shape.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

/// Marks and robots in a row, with nothing but blanks between them.
struct MarkRun {
    std::size_t start = 0;
    std::size_t cells = 0;
    std::size_t marks = 0;
    unsigned tiles = 0;  ///< one bit for each sort of tile among the marks
};

bool isMark(char byte, const Alphabet& alphabet) {
    return byte == '.' || byte == '#' || byte == 'O' || alphabet.isNamed(byte);
}

/// Letters and digits are cells only in a word of nothing else, so "## Output" has no hole.
template <typename Visit>
void forEachMarkRun(std::string_view text, const Alphabet& alphabet, const Visit& visit) {
    const auto isRunPart = [&](char byte) { return isMark(byte, alphabet) || ascii::isOneOf(byte, "NESW"); };
    MarkRun run;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view word = ascii::leading(text.substr(at), ascii::isAlphanumeric);
        const std::string_view part = word.empty() ? text.substr(at, 1) : word;
        if (std::ranges::all_of(part, isRunPart)) {
            if (run.cells == 0) run.start = at;
            run.cells += part.size();
            for (const char byte : part) {
                if (!isMark(byte, alphabet)) continue;
                ++run.marks;
                run.tiles |= 1U << static_cast<unsigned>(alphabet.of(byte));
            }
        } else if (!ascii::isBlank(part[0]) && run.cells > 0) {
            visit(run);
            run = {};
        }
        at += part.size();
    }
    if (run.cells > 0) visit(run);
}

/// The number of #s with which a Markdown heading starts, or 0 for any other line.
std::size_t headingLevel(std::string_view text) {
    text = ascii::trimmed(text);
    const std::size_t level = ascii::leading(text, [](char byte) { return byte == '#'; }).size();
    const std::string_view title = ascii::withoutIndent(text.substr(level));
    const bool isHeading =
        level <= 6 && text.substr(level).starts_with(' ') && !ascii::isOneOf(title[0], "#.");
    return isHeading ? level : 0;
}

/// Whether the text has no blank inside, and a mark at each end.
bool isFramedWord(std::string_view text, const Alphabet& alphabet) {
    text = ascii::trimmed(text);
    return !text.empty() && std::ranges::none_of(text, ascii::isBlank) && isMark(text.front(), alphabet) &&
           isMark(text.back(), alphabet);
}

/// Whether the text is a word with an ellipsis after it, such as "Solving...".
bool trailsOff(std::string_view text) {
    const std::string_view word = text.substr(0, text.find('.'));
    return text.substr(word.size()) == "..." && word.size() > 2 && !ascii::contains(word, "#");
}

/// Whether a part of the line between blanks is about as long as a row, and half marks.
bool hasRowLikeWord(std::string_view text, std::size_t width, const Alphabet& alphabet) {
    for (std::string_view word = takeToken(text); !word.empty(); word = takeToken(text)) {
        const auto marks = static_cast<std::size_t>(
            std::ranges::count_if(word, [](char byte) { return byte == '.' || byte == '#'; }));
        const RowShape shape = rowShape(word, alphabet);
        const bool isNumbering =
            ascii::isDigit(word[0]) && word.find_first_not_of("0123456789.") == std::string_view::npos;
        if (marks >= 2 && 2 * marks >= shape.width && shape.foreign > 0 && shape.width + 1 >= width &&
            !trailsOff(word) && !isNumbering)
            return true;
    }
    return false;
}

}  // namespace

std::size_t countMarks(std::string_view text, const Alphabet& alphabet) {
    std::size_t marks = 0;
    forEachMarkRun(text, alphabet, [&](const MarkRun& run) { marks += run.marks; });
    return marks;
}

bool hasWords(std::string_view text, const Alphabet& alphabet) {
    const auto isWordPart = [](char byte) {
        return ascii::isLetter(byte) || (!ascii::isAscii(byte) && !Alphabet::isStandIn(byte));
    };
    while (!text.empty()) {
        const std::string_view word = ascii::leading(text, isWordPart);
        if (!word.empty() && firstGlyph(word) != word &&
            !std::ranges::all_of(word, [&](char byte) { return alphabet.isCell(byte); }))
            return true;
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return false;
}

bool mayHoldRow(std::string_view text, const Alphabet& alphabet) {
    bool hasMixedRun = false;
    std::size_t marks = 0;
    forEachMarkRun(text, alphabet, [&](const MarkRun& run) {
        hasMixedRun |= run.marks >= 3 && std::popcount(run.tiles) > 1;
        marks += run.marks;
    });
    if (hasMixedRun) return true;
    if (marks < 2 || 2 * marks <= rowShape(text, alphabet).width) return false;
    return isFramedWord(text, alphabet) || (!hasWords(text, alphabet) && headingLevel(text) == 0);
}

bool mayHoldRowOfWidth(std::string_view text, std::size_t width, const Alphabet& alphabet) {
    const RowShape shape = rowShape(text, alphabet);
    if (isFence(Line{text})) return countMarks(text, alphabet) > 1;
    if (shape.width == width || (shape.foreign == 1 && shape.width == width + 1)) return true;
    if (isFramedWord(text, alphabet) || hasRowLikeWord(text, width, alphabet)) return true;
    if (const std::size_t level = headingLevel(text)) return level == width;
    if (!hasWords(text, alphabet) && std::ranges::none_of(text, ascii::isDigit))
        return countMarks(text, alphabet) > 0;
    const bool isBanner = ascii::trimmed(text).starts_with('#') && ascii::trimmed(text).ends_with('#');
    bool holdsRow = false;
    forEachMarkRun(text, alphabet, [&](const MarkRun& run) {
        const bool startsLine = run.start == ascii::leading(text, ascii::isBlank).size();
        const bool fits = isBanner ? run.cells == width : startsLine || run.cells + 1 >= width;
        const bool isEllipsis = run.cells == 3 && run.start > 0 && !ascii::isBlank(text[run.start - 1]) &&
                                text.substr(run.start).starts_with("...");
        holdsRow |= run.marks >= 2 && fits && !isEllipsis;
    });
    return holdsRow;
}

bool isCutHeader(std::string_view text) {
    text = ascii::withoutIndent(text);
    const std::size_t digits = ascii::leading(text, ascii::isDigit).size();
    const std::string_view rest = ascii::withoutIndent(text.substr(digits));
    return digits > 0 && !rest.empty() &&
           (ascii::isOneOf(rest[0], "0123456789&<") || rest.starts_with("..")) && !isAnswer(text);
}

bool isAnswer(std::string_view text) {
    const std::string_view first = takeToken(text);
    if (first == "XHAE" || first.find_first_not_of("LRUD") == std::string_view::npos) return true;
    const std::string_view second = takeToken(text);
    const std::string_view heading = ascii::leading(takeToken(text), ascii::isLetter);
    return parseCount(first) && parseCount(second) && heading.size() == 1 && isRobot(symbolOf(heading[0]));
}

}  // namespace mazestep
