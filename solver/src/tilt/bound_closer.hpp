#pragma once

#include <optional>
#include <string>

#include "tilt/exact_search.hpp"

namespace mazestep {

/// What is known of a board's shortest sequence.
struct Knowledge {
    std::uint64_t lowerBound = 0;
    std::optional<std::string> best;
    bool bestIsFirst = false;  ///< no sequence as short comes earlier in dictionary order

    bool isOptimal() const { return best && bestIsFirst && best->size() == lowerBound; }
};

/// Shares the time between the beam, the tables and the exact search, until the optimum is proved
/// or is proved to be over `maxTilts`. If it throws Interrupted, `known` holds what was found.
void closeBounds(const SegmentGraph& graph, const TiltOptions& options, std::uint64_t maxTilts,
                 Budget& budget, Knowledge& known);

}  // namespace mazestep
