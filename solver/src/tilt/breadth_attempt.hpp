#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tilt/breadth_search.hpp"
#include "tilt/knowledge.hpp"

namespace mazestep {

/// Runs the breadth-first search for as long as it looks promising. Along corridors its layers grow slowly
/// and it beats every other search. Among scattered walls they double, and it gives up within milliseconds.
class BreadthAttempt {
public:
    BreadthAttempt(const SegmentGraph& graph, Budget& budget) : graph_(graph), budget_(budget) {}

    /// Whether it should have a turn, now that the other searches have run for so long.
    /// Once the bounds meet, the depth-first search is nearly always the quicker to finish.
    bool isDue(double otherSeconds, bool boundsMeet) const;
    /// Takes a turn, and adds what it proves to `known`.
    void work(std::uint64_t mostTilts, Knowledge& known);

private:
    void advance(std::uint64_t mostTilts, Knowledge& known);
    bool isHopeless() const;

    const SegmentGraph& graph_;
    Budget& budget_;
    std::optional<BreadthSearch> search_;
    std::vector<std::size_t> widths_{2};  ///< by depth
    std::size_t bytesUsed_ = 0;
    double seconds_ = 0;
    bool isOver_ = false;
};

}  // namespace mazestep
