#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "tilt/pair_distances.hpp"

namespace mazestep {

/// Looks for a sequence of fewer than `below` tilts, keeping at most the `width` best sets of each length.
std::optional<std::string> beamSequence(const SegmentGraph& graph, const PairDistances& pairs,
                                        std::size_t width, std::size_t below, Budget& budget);

}  // namespace mazestep
