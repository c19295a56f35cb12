#pragma once

#include <vector>

#include "grid/grid_bits.hpp"

namespace mazestep {

/// Those of `ends` that are free cells, once each, in reading order.
std::vector<Cell> survivors(const GridBits& bits, std::vector<Cell> ends);

}  // namespace mazestep
