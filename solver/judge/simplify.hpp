#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// Longest side, cells, walls, L. Less is simpler.
using Complexity = std::tuple<int, int, int, std::uint64_t>;
Complexity complexityOf(const Maze& maze);

/// Judge-legal mazes that are like this one but simpler, the boldest changes first.
std::vector<Maze> simplerMazes(Kind kind, const Maze& maze);

}  // namespace mazestep
