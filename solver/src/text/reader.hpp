#pragma once

#include <functional>

#include "mazestep/input.hpp"

namespace mazestep {

using RobotTaker = std::function<void(const Maze&)>;

/// Like readMazes, but if there is a `take`, robot mazes go to it as they are read and are not kept.
/// Walking a maze while it is still in the cache is quicker than storing it.
MazeFile streamMazes(std::string_view bytes, const ReadOptions& options, const RobotTaker& take);

}  // namespace mazestep
