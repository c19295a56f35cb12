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

using Outline = std::vector<Cell> (*)(Cell from, Cell to);
/// Draws one shape from the start to the pointer, in place of the one that it drew before.
Stroke shapeStroke(const Maze& maze, Cell start, Outline outline, Tile tile);

/// The robot's own cell stays free.
Maze painted(const Maze& maze, std::vector<Cell> cells, Tile tile);

Cell nearestCell(const Grid& grid, Cell cell);

/// The cells on a line with no diagonal step, so that a quick drag leaves no gap.
std::vector<Cell> cellsBetween(Cell from, Cell to);
/// The sides of the rectangle with these corners. A cell may come more than once.
std::vector<Cell> cellsAround(Cell from, Cell to);

}  // namespace mazestep
