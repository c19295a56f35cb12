#pragma once

#include <vector>

#include "tilt/segment_graph.hpp"

namespace mazestep {

/// Lists, for each segment, the segments across that a move takes to it.
class Sources {
public:
    Sources(std::span<const Segment> next, std::size_t targets, Budget& budget);
    std::span<const Segment> of(Segment target) const {
        return {sources_.data() + starts_[target], sources_.data() + starts_[target + 1]};
    }

private:
    Buffer<std::uint32_t> starts_;
    Buffer<Segment> sources_;
};

/// The sources of every move, among the settled segments.
class SettledSources {
public:
    SettledSources(const SegmentGraph& graph, Budget& budget);
    std::span<const Segment> of(Axis axis, Move move, Segment target) const {
        return byMove_[axis][move].of(target);
    }

private:
    PerAxis<std::vector<Sources>> byMove_;
};

}  // namespace mazestep
