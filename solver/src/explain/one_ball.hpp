#pragma once

#include <cstdint>

#include "mazestep/maze.hpp"
#include "tilt/budget.hpp"

namespace mazestep {

/// What fewestTilts() gives, on a budget that other work shares.
Buffer<std::uint32_t> fewestTiltsBySpot(const Grid& board, Budget& budget);

}  // namespace mazestep
