#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "tilt/pair_distances.hpp"

namespace mazestep {

/// A working sequence of fewer than `below` tilts, if keeping the `width` best sets at each length finds one.
std::optional<std::string> beamSequence(const SegmentGraph& graph, const PairDistances& pairs,
                                        std::size_t width, std::size_t below, Budget& budget);

}  // namespace mazestep
