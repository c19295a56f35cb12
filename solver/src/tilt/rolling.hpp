#pragma once

#include <string_view>
#include <vector>

#include "grid/grid_bits.hpp"

namespace mazestep {

/// Gives the free cells among `ends`, once each and in reading order.
std::vector<Cell> survivors(const GridBits& bits, std::vector<Cell> ends);

/// Does what ballsAfter() does by rolling each ball through each tilt.
std::vector<Cell> rollThrough(const Grid& board, std::vector<Cell> balls, std::string_view sequence);

}  // namespace mazestep
