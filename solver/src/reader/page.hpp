#pragma once

#include <vector>

#include "reader/row.hpp"

namespace mazestep {

/// The lines that a format finds in the input.
using Page = std::vector<Row>;

/// Adds a row, or several if it has line ends in it.
void addLines(Page& page, Row lines);

/// The input's lines as they stand.
Page plainPage(const Input& input);

/// Makes a table's row of its cells. Throws InputError if they are cells of more than one character.
Row joinFields(Rows fields);

}  // namespace mazestep
