#include "reader/line_tests.hpp"

#include <algorithm>

#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

bool isAnyLetter(char letter) {
    return ascii::isLetter(letter) || letter == otherLetter;
}

bool mixesCells(const Row& row) {
    return std::ranges::count(std::array{row.walls, row.floors, row.holes, row.robots}, 0U) < 3;
}

/// The longest stretch of words that are nothing but cells, with only blanks between them.
Row longestRun(const Row& row) {
    const Alphabet& alphabet = row.input->alphabet;
    const auto isWordPart = [&](char letter) {
        return alphabet.isCell(letter) || isAnyLetter(letter) || ascii::isDigit(letter);
    };
    std::pair<std::size_t, std::size_t> longest;
    std::optional<std::size_t> start;
    for (std::size_t at = 0; at < row.text.size();) {
        const std::string_view word = ascii::leading(std::string_view(row.text).substr(at), isWordPart);
        // Small letters, zeros and arrows alone are more often text.
        const bool hasMark =
            ascii::containsAnyOf(word, ".#*ONESW") || (!word.empty() && alphabet.isNamed(word[0]));
        if (hasMark && row.part(word).isCells()) {
            start = start.value_or(at);
            if (at + word.size() - *start > longest.second) longest = {*start, at + word.size() - *start};
        } else if (!ascii::isBlank(row.text[at])) {
            start.reset();
        }
        at += std::max<std::size_t>(word.size(), 1);
    }
    return row.part(longest.first, longest.second);
}

/// The length of the "[name] [time] " with which a chat program starts a message, or 0.
std::size_t chatPrefixSize(std::string_view text) {
    const std::size_t time = text.starts_with('[') ? text.find("] [") : std::string_view::npos;
    const std::size_t end = time == std::string_view::npos ? time : text.find(']', time + 1);
    return end != std::string_view::npos && text.find(':', time) < end ? end + 2 : 0;
}

/// Whether a word has a row's worth of cells stuck to it, as in "#.#top" or "##(cut off)".
bool hasCellsAttached(const Row& row, std::size_t width) {
    const auto isWallOrFloor = [](char letter) { return letter == '.' || letter == '#'; };
    for (std::string_view rest = row.content(); !rest.empty();) {
        const std::string_view word = takeToken(rest);
        const auto marks = static_cast<std::size_t>(std::ranges::count_if(word, isWallOrFloor));
        const bool isProse =
            (marks == 3 && word.ends_with("...") && width != 3) || ascii::consistsOf(word, "0123456789.");
        if (marks > 1 && marks < word.size() && !isProse && (isWallOrFloor(word[1]) || 2 * marks >= width))
            return true;
    }
    return false;
}

}  // namespace

bool hasWords(const Row& row) {
    const auto isForeign = [&](char letter) { return !row.input->alphabet.isCell(letter); };
    for (std::string_view rest = row.content(); !rest.empty();) {
        const std::string_view word = ascii::leading(rest, isAnyLetter);
        const auto foreign = std::ranges::count_if(word, isForeign);
        if (foreign > 1 || (foreign == 1 && word.size() > 2 && row.part(word).robots > 0)) return true;
        rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return false;
}

bool isAnswer(const Row& row) {
    std::string_view rest = row.content();
    const std::string_view first = takeToken(rest);
    if (first == "XHAE" || (ascii::consistsOf(first, "LRUD") && rest.empty())) return true;
    const std::string_view second = takeToken(rest);
    const std::string_view heading = ascii::leading(takeToken(rest), ascii::isLetter);
    return parseCount(first) && parseCount(second) && heading.size() == 1 &&
           ascii::isOneOf(heading[0], "NESW");
}

bool looksLikeRow(const Row& row) {
    const Alphabet& alphabet = row.input->alphabet;
    const std::string_view text = row.content();
    if (row.foreign == 0)
        return (row.isCells() || ascii::consistsOf(text, ".#ONESW")) && mixesCells(row) &&
               (alphabet.hasLegend() || ascii::containsAnyOf(text, ".#O"));
    const auto letters = std::ranges::count_if(text, [&](char letter) {
        return !alphabet.isCell(letter) && (isAnyLetter(letter) || ascii::isDigit(letter));
    });
    const bool hasSlipInside = row.foreign == 1 && row.written == text.size() &&
                               alphabet.isCell(text.front()) && alphabet.isCell(text.back());
    if (hasSlipInside && row.walls + row.floors > 1) return true;
    return letters == 0 && mixesCells(row) && row.robots < 2 && ascii::containsAnyOf(text, ".#") &&
           !ascii::containsAnyOf(text, "0ensvw");
}

bool holdsRow(const Row& row) {
    const Row run = longestRun(row);
    return looksLikeRow(row) || (run.written > 2 && mixesCells(run));
}

Row withoutLabel(const Row& row) {
    if (const std::size_t prefix = chatPrefixSize(row.text)) return row.part(prefix, row.text.size());
    const Row run = longestRun(row);
    return run.written > 1 ? run : row;
}

bool mayBeRowOf(const Row& row, const Survey& grid) {
    const std::string_view text = row.content();
    const Row run = longestRun(row);
    if (row.hasExactEdges() || row.hasUndecodable() || chatPrefixSize(text) > 0) return true;
    if (text.starts_with("```") || text.starts_with("~~~")) return !run.isBlank();
    if (isAnswer(row) && grid.width > 1) return false;
    const bool hasOpenBlanks = !grid.writesEveryCell() && !grid.isWalled();
    if (!hasWords(row)) {
        if (hasOpenBlanks || row.written == grid.width || row.written == grid.width + 1) return true;
        if (std::ranges::any_of(text, ascii::isDigit)) return row.written - row.foreign > 1;
        return row.foreign < row.written || text.find(otherSign) != std::string_view::npos;
    }
    if (hasOpenBlanks && (!run.isBlank() || row.first > 0 || row.style == LineStyle::Note)) return true;
    if (run.written == grid.width || run.text.size() == grid.right - grid.left || mixesCells(run) ||
        hasCellsAttached(row, grid.width))
        return true;
    // A word may be a row in other characters, unless a table or a closed border keeps it apart.
    const bool isApart = row.style == LineStyle::Title || row.style == LineStyle::Note || grid.isWalled();
    return !isApart && row.written == (hasOpenBlanks ? grid.mostExtent : grid.width);
}

}  // namespace mazestep
