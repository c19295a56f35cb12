#pragma once

#include <optional>

#include "grid/grid_bits.hpp"
#include "tilt/budget.hpp"

namespace mazestep {

/// The first cell that never reaches a hole. If there is none the board drains, one ball after another.
std::optional<Cell> firstStuckCell(const GridBits& bits, Budget& budget);

}  // namespace mazestep
