#pragma once

#include "mazestep/maze.hpp"

namespace mazestep {

/// A 100x100 maze whose cycle has more states than the maze has cells, turned right so many times. L is 1.
Maze tangledMaze(int quarterTurns);

}  // namespace mazestep
