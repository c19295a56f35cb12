// Each gives the maze after one change.
#pragma once

#include <span>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// A robot maze with no robot, or a bordered board with no hole.
Maze blankMaze(Kind kind);

/// The robot's own cell stays free.
Maze painted(const Maze& maze, std::vector<Cell> cells, Tile tile);

/// Frees the cell. Without a heading, a robot that is already there turns right, and one from elsewhere keeps
/// its own.
Maze withRobot(const Maze& maze, Cell cell, std::optional<Heading> heading = std::nullopt);

/// Keeps the top left. A board's closed bottom or right border moves with the edge.
Maze resized(Kind kind, const Maze& maze, int height, int width);

/// The cells on a line with no diagonal step, so that a quick drag leaves no gap.
std::vector<Cell> cellsBetween(Cell from, Cell to);

}  // namespace mazestep
