#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "mazestep/maze.hpp"

namespace mazestep {

/// A judge-legal maze that a person can solve by hand, but not at a glance. It gives nothing after a stop.
std::optional<Maze> practiceMaze(Kind kind, std::uint64_t seed, const std::stop_token& stop);

}  // namespace mazestep
