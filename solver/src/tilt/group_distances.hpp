#pragma once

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
        return &pairs_[(axis * side_ + first) * side_];
    }

    struct TripleRow {
        std::uint32_t offset;
        std::uint8_t hardest;
    };
    /// first < second.
    TripleRow tripleRow(Axis axis, Segment first, Segment second) const {
        return tripleRows_[(axis * side_ + first) * side_ + second];
    }
    /// Indexed by the third ball, which is above the second.
    const std::uint8_t* triplesIn(TripleRow row) const { return triples_.data() + row.offset; }

private:
    std::size_t side_ = 0;
    Buffer<std::uint8_t> pairs_;
    Buffer<TripleRow> tripleRows_;
    Buffer<std::uint8_t> triples_;
};

}  // namespace mazestep
