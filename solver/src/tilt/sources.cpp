#include "tilt/sources.hpp"

namespace mazestep {

Sources::Sources(std::span<const Segment> next, std::size_t targets, Budget& budget)
    : starts_(targets + 2, budget), sources_(next.size(), budget) {
    Pacer pacer(budget);
    for (const Segment target : next) ++starts_[target + 2];
    for (std::size_t at = 2; at < starts_.size(); ++at) starts_[at] += starts_[at - 1];
    for (Segment source = 0; source < next.size(); ++source) {
        pacer.spend(1);
        sources_[starts_[next[source] + 1]++] = source;
    }
}

SettledSources::SettledSources(const SegmentGraph& graph, Budget& budget) {
    for (const Axis axis : bothAxes)
        for (const Move move : allMoves)
            byMove_[axis].emplace_back(graph[axis].next[move].span().first(graph[axis].settledEnd),
                                       mostSettled(graph), budget);
}

}  // namespace mazestep
