// The rules that say whether a blank is floor, spacing or a margin. docs/formats.md states them.
// Both functions throw InputError where the rules leave it open.
#pragma once

#include <vector>

#include "reader/placed_grid.hpp"

namespace mazestep {

/// Places rows that have no header, which may be several grids. With `hasNotes`, text beside or below a table
/// may have added empty cells to it.
std::vector<PlacedGrid> placeBareRows(std::vector<Row> rows, bool hasNotes);

/// Places the rows with which `below` starts as the header claims, and removes them from it.
PlacedGrid placeUnderHeader(Rows& below, const Claim& claim);

}  // namespace mazestep
