#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "grid/grid_bits.hpp"

namespace mazestep {

/// Tells for each ball whether the sequence drops it. It costs a few operations a tilt for every 64 segments
/// of a corridor, so it suits a long sequence under which the balls do not merge.
std::vector<bool> dropsEach(const GridBits& bits, std::span<const Cell> balls, std::string_view sequence);

}  // namespace mazestep
