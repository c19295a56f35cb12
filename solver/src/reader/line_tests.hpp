// What a line that is not a clean row may be. A line is skipped only if none of these tests speaks for a row.
#pragma once

#include "reader/survey.hpp"

namespace mazestep {

/// Whether the line has letters in a row that spell no cells, nor cells with one slip.
bool hasWords(const Row& row);

/// Whether the line is an answer to either problem.
bool isAnswer(const Row& row);

/// Whether the line is a row wherever it stands, perhaps a damaged one. A rule of stars or three dots is
/// none.
bool looksLikeRow(const Row& row);

/// Whether a row stands somewhere in the line, as in "Row 1: #O#".
bool holdsRow(const Row& row);

/// The cells or the header that the line holds beside a label or a note. Any other line stays as it is.
Row withoutLabel(const Row& row);

/// Whether a line that touches a grid with no header may be one of its rows.
bool mayBeRowOf(const Row& row, const Survey& grid);

bool isCodeLine(const Row& row);

/// The lines that are a program, or none.
Rows findListing(Rows lines);

}  // namespace mazestep
