#pragma once

#include <cstddef>
#include <cstdint>

#include "tilt/segment_graph.hpp"

namespace mazestep {

struct TableCost {
    double bytes;
    double seconds;  ///< a rough guess
};

/// The fewest tilts that drop each two settled balls together. That is a lower bound for any set with both.
class PairDistances {
public:
    /// Larger distances are stored as this.
    static constexpr int cap = 65535;

    static TableCost costOf(const SegmentGraph& graph);

    PairDistances() = default;
    PairDistances(const SegmentGraph& graph, Budget& budget);

    bool empty() const { return side_ == 0; }
    /// The row is indexed by the second ball.
    const std::uint16_t* with(Axis axis, Segment first) const { return &distances_[rowOf(axis, first)]; }

private:
    std::size_t rowOf(Axis axis, Segment first) const {
        return (2 * std::size_t{first} + indexOf(axis)) * side_;
    }

    std::size_t side_ = 0;
    Buffer<std::uint16_t> distances_;
};

}  // namespace mazestep
