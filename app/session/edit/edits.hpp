// Changes to a maze that suit either puzzle.
#pragma once

#include <functional>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// One press or drag of a tool. It gets the same cell twice when it begins, and then each move of the
/// pointer.
using Stroke = std::function<Maze(const Maze& maze, Cell from, Cell to)>;

/// Draws one tile wherever the pointer goes.
Stroke tileStroke(Tile tile);
/// Draws the tile, or erases if the stroke starts on such a tile.
Stroke togglingStroke(const Maze& maze, Cell start, Tile tile);

/// The robot's own cell stays free.
Maze painted(const Maze& maze, std::vector<Cell> cells, Tile tile);

/// Keeps the top left. With `keepsBorder`, a closed bottom or right border moves with the edge.
Maze resized(const Maze& maze, int height, int width, bool keepsBorder);

/// The cells on a line with no diagonal step, so that a quick drag leaves no gap.
std::vector<Cell> cellsBetween(Cell from, Cell to);

}  // namespace mazestep
