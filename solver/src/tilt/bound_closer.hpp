#pragma once

#include "tilt/knowledge.hpp"
#include "tilt/segment_graph.hpp"

namespace mazestep {

/// Shares the time between the searches and the tables, until the optimum is proved
/// or is proved to be over `maxTilts`. If it throws Interrupted, `known` holds what was found.
void closeBounds(const SegmentGraph& graph, const TiltOptions& options, std::uint64_t maxTilts,
                 Budget& budget, Knowledge& known);

}  // namespace mazestep
