#pragma once

#include <algorithm>
#include <array>

#include "tilt/segment_graph.hpp"

namespace mazestep {

/// A sorting network has no branch to mispredict.
inline void sortFive(std::array<Segment, 5>& balls) {
    const auto order = [&](std::size_t low, std::size_t high) {
        const Segment least = std::min(balls[low], balls[high]);
        balls[high] ^= balls[low] ^ least;
        balls[low] = least;
    };
    order(0, 3);
    order(1, 4);
    order(0, 2);
    order(1, 3);
    order(0, 1);
    order(2, 4);
    order(1, 2);
    order(3, 4);
    order(2, 3);
}

/// Applies moves to sets of balls. Each thread needs its own.
class Mover {
public:
    Mover(const SegmentGraph& graph, Budget& budget);

    /// Writes the balls after the move to `out`, which has room for as many as before, and returns them.
    /// `out` may be where `balls` are.
    Balls apply(Axis axis, Move move, Balls balls, Segment* out);

private:
    const SegmentGraph& graph_;
    Buffer<Word> seen_;
};

}  // namespace mazestep
