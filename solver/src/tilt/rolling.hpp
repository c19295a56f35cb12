#pragma once

#include <vector>

#include "grid/grid_bits.hpp"

namespace mazestep {

/// Gives the free cells among `ends`, once each and in reading order.
std::vector<Cell> survivors(const GridBits& bits, std::vector<Cell> ends);

}  // namespace mazestep
