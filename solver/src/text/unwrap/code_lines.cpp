#include "text/unwrap/code_lines.hpp"

#include <algorithm>

#include "text/ascii.hpp"
#include "text/line_shape.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"
#include "text/unwrap/steps.hpp"
#include "text/unwrap/string_literals.hpp"

namespace mazestep {
namespace {

/// Whether the text can stand between '=' and the first quote or bracket, as "new String" and "np.array" do.
bool isTypeOrFunction(std::string_view text) {
    return !text.starts_with('.') && std::ranges::all_of(text, [](char byte) {
        return isNamePart(byte) || ascii::isOneOf(byte, " .:<>!@&$");
    });
}

std::string_view lastName(std::string_view text) {
    std::size_t start = text.size();
    while (start > 0 && isNamePart(text[start - 1])) --start;
    return text.substr(start);
}

}  // namespace

bool isSyntax(char byte, std::string_view punctuation, const Alphabet& alphabet) {
    return !alphabet.isCell(byte) && ascii::isOneOf(byte, punctuation);
}

bool isNamePart(char byte) {
    return ascii::isAlphanumeric(byte) || byte == '_';
}

std::size_t firstQuoteOrBracket(std::string_view line, const Alphabet& alphabet) {
    return ascii::leading(line, [&](char byte) { return !isSyntax(byte, "\"'`[]{}()", alphabet); }).size();
}

std::string_view declarationOf(std::string_view line, const Alphabet& alphabet) {
    const std::size_t equals = line.find_first_of("=\"'`#");
    if (equals == std::string_view::npos || !isSyntax(line[equals], "=", alphabet)) return {};
    const std::string_view declaration = line.substr(0, equals + 1);
    const std::string_view value = ascii::withoutIndent(line.substr(equals + 1));
    const bool isBalanced = std::ranges::count(declaration, '(') == std::ranges::count(declaration, ')') &&
                            !ascii::contains(declaration, "{");
    const std::size_t first = firstQuoteOrBracket(value, alphabet);
    const bool declares = isBalanced && std::ranges::any_of(declaration, ascii::isLetter) &&
                          !ascii::contains(declaration, "..") && !mayHoldRow(declaration, alphabet) &&
                          (value.empty() || first < value.size()) && isTypeOrFunction(value.substr(0, first));
    return declares ? declaration : std::string_view();
}

bool startsCode(std::string_view line, const Alphabet& alphabet) {
    if (!declarationOf(line, alphabet).empty()) return true;
    const std::size_t first = firstQuoteOrBracket(line, alphabet);
    if (first == line.size()) return false;
    const std::string_view lead = ascii::trimmed(line.substr(0, first));
    if (lead.empty() || lead == "+" || lead == ",") return true;
    const bool isDamagedRow = rowShape(line, alphabet).foreign == 1 && countMarks(line, alphabet) > 0;
    if (!ascii::isLetter(lead[0]) || isDamagedRow || mayHoldRow(lead, alphabet)) return false;
    const bool isAttached = !ascii::isBlank(line[first - 1]);
    const std::string_view name = lastName(lead);
    if (name == "return" || name == "echo" || name == "printf" || lead.ends_with("<<") ||
        lead.ends_with("<-"))
        return true;
    // A prefix such as r or u8 may stand before a string, but a longer word makes the quote an apostrophe.
    if (ascii::isOneOf(line[first], quoteMarks))
        return isAttached && name == lead && name.size() <= 2 && line[first] == '"';
    if (!ascii::isOneOf(line[first], openingBrackets)) return false;
    return line[first] == '{' || (isAttached && (!name.empty() || lead.ends_with('!'))) ||
           (line[first] == '[' && lead.ends_with(':'));
}

std::string_view firstWord(std::string_view text, const Alphabet& alphabet) {
    const std::string_view word = ascii::leading(text, [&](char byte) {
        return !ascii::isBlank(byte) && !isSyntax(byte, "\"'`[]{}(),;:=", alphabet);
    });
    return word.empty() ? text.substr(0, 1) : word;
}

bool listsBareCells(std::string_view text, const Alphabet& alphabet) {
    const std::size_t end = firstQuoteOrBracket(text, alphabet);
    const bool isClosed = end < text.size();
    if (isClosed && !ascii::isOneOf(text[end], closingBrackets)) return false;
    std::size_t cells = 0;
    for (text = ascii::trimmed(text.substr(0, end)); !text.empty(); text = ascii::withoutIndent(text)) {
        const std::string_view word = ascii::take(text, firstWord(text, alphabet).size());
        if (firstGlyph(word) != word) return false;
        if (!isSyntax(word[0], ",;", alphabet)) ++cells;
    }
    return cells >= 2 || !isClosed;
}

bool startsComment(std::string_view text, bool followsValue, const Alphabet& alphabet) {
    if (text.starts_with("//") || text.starts_with("/*")) return !alphabet.isNamed('/');
    // Python's comment mark is also the wall.
    if (!text.starts_with('#')) return false;
    const std::string_view start = text.substr(0, 80);
    if (text.starts_with("# "))
        return followsValue || hasWords(start, alphabet) ||
               start.find_first_of(quoteMarks) != std::string_view::npos;
    const std::string_view word = firstWord(start, alphabet);
    return countMarks(word, alphabet) == 1 && hasWords(word, alphabet);
}

bool showsCells(std::string_view text, const Alphabet& alphabet) {
    const bool hasMarks = countMarks(text, alphabet) > 0 && (text.size() > 1 || text == "#");
    return (hasMarks && !hasWords(text, alphabet)) || mayHoldRow(text, alphabet);
}

void tidyPlainLine(Rewriter& out, std::string_view line, const Alphabet& alphabet) {
    const auto isMazeText = [&](char byte) {
        return alphabet.isCell(byte) || ascii::isOneOf(byte, "0123456789 \\r");
    };
    if (!alphabet.isNamed('\\') && ascii::contains(line, "\\n") && std::ranges::all_of(line, isMazeText)) {
        unescape(out, line);
        return;
    }

    const std::size_t slash = line.find('/');
    if (slash == std::string_view::npos || slash == 0 || !ascii::isOneOf(line[slash - 1], " \t,")) return;
    const std::string_view comment = line.substr(slash);
    const std::string_view before = line.substr(0, line.find_last_not_of(" \t", slash - 1) + 1);
    const bool isComment =
        startsComment(comment, true, alphabet) && (comment[1] == '/' || comment.ends_with("*/"));
    if (isComment && !before.empty() && (!isProse(Line{before}, alphabet) || isTableLine(before, alphabet)))
        out.erase(line.substr(before.size()));
}

}  // namespace mazestep
