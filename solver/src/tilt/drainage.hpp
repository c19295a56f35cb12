#pragma once

#include <optional>

#include "grid/grid_bits.hpp"
#include "tilt/budget.hpp"

namespace mazestep {

/// The first of `cells` that never reaches a hole. They are laid out like GridBits::free.
std::optional<Cell> firstStuckCell(const GridBits& bits, std::span<const Word> cells, Budget& budget);

}  // namespace mazestep
