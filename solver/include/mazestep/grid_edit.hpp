// Changes to a whole grid, made 64 cells at a time, for an editor that must stay quick on the largest mazes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

bool hasHole(const Grid& grid);

/// A rectangle of cells, and where its top left corner goes.
struct Block {
    Cell from;
    Cell to;
    int height = 0;
    int width = 0;
};

/// A new grid of `fill`, onto which blocks of `source` are copied in order. An empty block is ignored.
/// Throws std::invalid_argument for a size that Grid refuses, or for a block that leaves either grid.
Grid assembleGrid(int height, int width, Tile fill, const Grid& source, std::span<const Block> blocks);

/// What turns one grid into another. Its size follows the cells that differ, and not the size of the grid.
/// The words mean the same on every system, so they may be stored.
using GridDelta = std::vector<std::uint64_t>;

/// The grids may differ in size. The delta from Grid() holds the whole of `to`.
GridDelta deltaBetween(const Grid& from, const Grid& to);

/// Throws std::invalid_argument if the delta does not lead to a grid.
Grid applyDelta(const Grid& from, const GridDelta& delta);

}  // namespace mazestep
