#pragma once

#include <vector>

#include "reader/placed_grid.hpp"

namespace mazestep {

/// Whether walls and holes ring a grid's floor, in an outline of any shape.
struct Border {
    Border(Rows rows, const Layout& layout);

    bool isClosed = false;
    bool hasMoreBeside = false;   ///< A border rings a maze, but not all that is written.
    std::vector<bool> isOutside;  ///< for each cell, row by row
};

}  // namespace mazestep
