#pragma once

#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// Every judge-legal tilt board up to 6x6, the likeliest to show a mistake first: those whose shortest
/// sequence has a reversal, then the longest.
std::vector<Maze> everySmallBoard();

}  // namespace mazestep
