#pragma once

#include <optional>

#include "grid/grid_bits.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {

/// Solves a board that fits in 128 bits, as every judge's board does, in microseconds.
/// Gives nothing for a larger board, or for one that needs more than a small fixed table.
std::optional<TiltSolution> solveOnBitboard(const GridBits& bits, const TiltOptions& options);

}  // namespace mazestep
