// Which lines may be skipped. A line that may hold a row or a header is refused instead.
#pragma once

#include <cstddef>
#include <string_view>

#include "text/alphabet.hpp"

namespace mazestep {

/// Counts the characters that are cells and seldom anything else: . # O, and those of the legend.
std::size_t countMarks(std::string_view text, const Alphabet& alphabet);

/// Whether the text has two or more letters in a row that are not all cells.
bool hasWords(std::string_view text, const Alphabet& alphabet);

/// Whether some of the text looks like a row, wherever it stands.
bool mayHoldRow(std::string_view text, const Alphabet& alphabet);

/// Whether a line that touches a grid with no header may be one of its rows.
bool mayHoldRowOfWidth(std::string_view text, std::size_t width, const Alphabet& alphabet);

/// Whether the line starts as a header does, and goes on as neither a header nor an answer.
bool isCutHeader(std::string_view text);

/// Whether the line is an answer to either problem.
bool isAnswer(std::string_view text);

}  // namespace mazestep
