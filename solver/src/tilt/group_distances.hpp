#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "tilt/segment_graph.hpp"

namespace mazestep {

/// The fewest tilts that drop every two, or every three, settled balls together: lower bounds for any set
/// that holds them. Values stop at `cap`.
class GroupDistances {
public:
    static constexpr int cap = 255;

    struct Cost {
        std::size_t bytes;
        double seconds;  ///< a rough guess
    };
    static Cost costOfPairs(const SegmentGraph& graph);
    static Cost costOfTriples(const SegmentGraph& graph);

    void buildPairs(const SegmentGraph& graph, Budget& budget);
    void buildTriples(const SegmentGraph& graph, Budget& budget);
    bool hasPairs() const { return pairs_.size() > 0; }
    bool hasTriples() const { return triples_.size() > 0; }

    /// Indexed by the second ball.
    const std::uint8_t* pairsWith(Axis axis, Segment first) const {
        return &pairs_[(indexOf(axis) * side_ + first) * side_];
    }

    /// Indexed by the third ball. Each triple is thus stored three times, which keeps a scan within one row.
    const std::uint8_t* triplesWith(Axis axis, Segment first, Segment second) const {
        return &triples_[rowOf(axis, first, second) * side_];
    }
    /// The most that the two need with any third ball that is above both.
    int hardestTripleAbove(Axis axis, Segment first, Segment second) const {
        return hardestAbove_[rowOf(axis, first, second)];
    }

private:
    static constexpr std::size_t rowOfPair(std::size_t first, std::size_t second) {
        const std::size_t larger = std::max(first, second);
        return larger * (larger + 1) / 2 + std::min(first, second);
    }
    static constexpr std::size_t rowOf(Axis axis, Segment first, Segment second) {
        return 2 * rowOfPair(first, second) + indexOf(axis);
    }

    std::size_t side_ = 0;
    Buffer<std::uint8_t> pairs_;
    Buffer<std::uint8_t> triples_;
    Buffer<std::uint8_t> hardestAbove_;
};

}  // namespace mazestep
