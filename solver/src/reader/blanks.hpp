// The rules that say whether a blank is floor, spacing or a margin. docs/formats.md states them.
// The functions throw InputError where the rules leave it open.
#pragma once

#include <vector>

#include "reader/placed_grid.hpp"
#include "reader/survey.hpp"

namespace mazestep {

/// The narrowest layout that holds all that is written.
inline Layout boundsOf(const Survey& survey, std::size_t pitch) {
    return {.origin = survey.left, .pitch = pitch, .width = (survey.right - survey.left + pitch - 1) / pitch};
}

/// Whether walls and holes ring a grid's floor, in an outline of any shape.
struct Border {
    Border(Rows rows, const Layout& layout);

    bool isClosed = false;
    bool hasMoreBeside = false;   ///< A border rings a maze, but not all that is written.
    std::vector<bool> isOutside;  ///< for each cell, row by row
};

/// Places rows that have no header, which may be several grids. With `hasNotes`, text beside or below a table
/// may have added empty cells to it.
std::vector<PlacedGrid> placeBareRows(std::vector<Row> rows, bool hasNotes);

/// Places the rows with which `below` starts as the header claims, and removes them from it.
PlacedGrid placeUnderHeader(Rows& below, const Claim& claim);

}  // namespace mazestep
