// What a line shows of being source code, in no language in particular.
#pragma once

#include <cstddef>
#include <string_view>

#include "text/alphabet.hpp"
#include "text/unwrap/rewriter.hpp"

namespace mazestep {

/// Whether the byte is one of `punctuation`, and the legend has not made it a cell.
bool isSyntax(char byte, std::string_view punctuation, const Alphabet& alphabet);

inline constexpr std::string_view quoteMarks = "\"'`";
inline constexpr std::string_view openingBrackets = "[{(";
inline constexpr std::string_view closingBrackets = "]})";

bool isNamePart(char byte);

/// The offset of the first quote or bracket, or the line's size if it has none.
std::size_t firstQuoteOrBracket(std::string_view line, const Alphabet& alphabet);

/// Whether the line's first quote or bracket stands where it would in code, and not as in a sentence.
bool startsCode(std::string_view line, const Alphabet& alphabet);

/// The start of the line up to its '=', if it declares a variable. Otherwise it is empty.
std::string_view declarationOf(std::string_view line, const Alphabet& alphabet);

/// The text up to the next blank or punctuation. It is never empty.
std::string_view firstWord(std::string_view text, const Alphabet& alphabet);

/// Whether the text that follows an opening bracket lists cells without quotes, as in [1, 0, 1].
bool listsBareCells(std::string_view text, const Alphabet& alphabet);

/// `followsValue` says that a string or a closing bracket stands before the text on its line.
bool startsComment(std::string_view text, bool followsValue, const Alphabet& alphabet);

/// Whether a word or a string has cells in it, and so must not be dropped with the code around it.
bool showsCells(std::string_view text, const Alphabet& alphabet);

/// In a line that is not code, removes a comment after a row and decodes the \n escapes that a log shows.
void tidyPlainLine(Rewriter& out, std::string_view line, const Alphabet& alphabet);

}  // namespace mazestep
