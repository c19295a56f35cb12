#pragma once

#include <string>

#include "tilt/segment_graph.hpp"

namespace mazestep {

/// Finds some working sequence, by leading the farthest ball to a hole again and again. There must be no
/// trap.
std::string greedySequence(const SegmentGraph& graph, Budget& budget);

}  // namespace mazestep
