#pragma once

#include "mazestep/maze.hpp"

namespace mazestep {

/// The state after L moves, in half the time of a RobotWalk, since it needs no tail.
/// Throws std::invalid_argument unless canWalk(maze).
RobotState endState(const Maze& maze);

}  // namespace mazestep
