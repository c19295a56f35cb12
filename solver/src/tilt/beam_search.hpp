#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "tilt/group_distances.hpp"

namespace mazestep {

/// Some working sequence: it leads one ball after another to a hole.
std::string greedySequence(const SegmentGraph& graph, Budget& budget);

/// A working sequence of fewer than `below` tilts, if keeping the `width` best sets at each length finds one.
std::optional<std::string> beamSequence(const SegmentGraph& graph, const GroupDistances& groups,
                                        std::size_t width, std::size_t below, Budget& budget);

}  // namespace mazestep
