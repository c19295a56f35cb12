#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mazestep/maze.hpp"
#include "tilt/budget.hpp"

namespace mazestep {

/// Gives what SetSearch::layers() would for the first `depths` depths, at none of which the board may be
/// empty. It keeps only two layers, as bit sets. Gives nothing if there are more than `mostSets` sets.
std::optional<std::vector<std::uint64_t>> countLayers(const Grid& board, std::uint64_t depths,
                                                      std::size_t mostSets, Budget& budget);

}  // namespace mazestep
