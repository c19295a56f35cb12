#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "tilt/pair_distances.hpp"

namespace mazestep {

/// The fewest tilts that drop three settled balls together. It holds 0 for most triples that cannot
/// occur after five moves, since a search spends its time deeper than that.
class TripleDistances {
public:
    /// Larger distances are stored as this.
    static constexpr int cap = 255;

    static TableCost costOf(const SegmentGraph& graph);

    class Builder;

    bool empty() const { return side_ == 0; }
    /// The row is indexed by the third ball. Storing each triple three times keeps a scan within one row.
    const std::uint8_t* with(Axis axis, Segment first, Segment second) const {
        return &distances_[rowOf(axis, first, second) * side_];
    }

private:
    class Sweep;

    static constexpr std::size_t rowOf(Axis axis, std::size_t first, std::size_t second) {
        const std::size_t larger = std::max(first, second);
        return larger * (larger + 1) + 2 * std::min(first, second) + indexOf(axis);
    }

    std::size_t side_ = 0;
    Buffer<std::uint8_t> distances_;
};

/// Fills the table one distance at a time, so that a search which ends meanwhile need not wait for it.
class TripleDistances::Builder {
public:
    Builder(const SegmentGraph& graph, Budget& budget);
    Builder(const Builder&) = delete;
    Builder& operator=(const Builder&) = delete;
    ~Builder();

    /// Gives the table once it is whole, and must not be called after that.
    std::optional<TripleDistances> advance();

private:
    TripleDistances table_;
    std::unique_ptr<Sweep> sweep_;
};

}  // namespace mazestep
