#pragma once

#include <algorithm>
#include <cstddef>

#include "tilt/segment_graph.hpp"

namespace mazestep {

/// Says why a set does not drain in time: some of its balls need too many tilts by themselves.
struct Refutation {
    Buffer<Segment> storage;  ///< has room for any set
    std::size_t count = 0;
    int needs = 0;

    Balls balls() const { return {storage.data(), count}; }
    void add(Segment ball) { storage[count++] = ball; }
    void assign(Balls balls, int tilts) {
        std::ranges::copy(balls, storage.data());
        count = balls.size();
        needs = tilts;
    }
};

}  // namespace mazestep
