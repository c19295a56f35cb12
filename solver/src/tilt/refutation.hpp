#pragma once

#include "tilt/segment_graph.hpp"

namespace mazestep {

/// Says why a set does not drain in time: some of its balls need too many tilts by themselves.
struct Refutation {
    std::span<const Segment> balls;  ///< in any order; valid until whoever found them is asked again
    int needs = 0;
};

}  // namespace mazestep
