#include "tilt/pair_distances.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "tilt/sources.hpp"

namespace mazestep {

TableCost PairDistances::costOf(const SegmentGraph& graph) {
    const auto side = static_cast<double>(mostSettled(graph));
    return {.bytes = 7 * side * side, .seconds = 4e-8 * side * side};
}

/// Goes breadth-first, backwards from the pair in which both balls have dropped.
PairDistances::PairDistances(const SegmentGraph& graph, Budget& budget)
    : side_(mostSettled(graph)), distances_(2 * side_ * side_, budget) {
    struct Pair {
        Axis axis;
        Segment first;
        Segment second;
    };
    Pacer pacer(budget);
    for (std::size_t row = 0; row < 2 * side_; ++row) {
        pacer.spend(side_);
        std::fill_n(&distances_[row * side_], side_, cap);
    }
    const SettledSources sources(graph, budget);
    std::vector<std::pmr::vector<Pair>> levels;
    levels.reserve(3);
    for (int level = 0; level < 3; ++level) levels.emplace_back(&budget);
    const auto offer = [&](const Pair& pair, int distance) {
        std::uint16_t& known = distances_[rowOf(pair.axis, pair.first) + pair.second];
        if (distance >= known) return;
        distances_[rowOf(pair.axis, pair.second) + pair.first] = known = static_cast<std::uint16_t>(distance);
        levels[static_cast<std::size_t>(distance) % levels.size()].push_back(pair);
    };
    const auto goBack = [&](const Pair& pair, Move move, int distance) {
        const Axis axis = across(pair.axis);
        for (const Segment first : sources.of(axis, move, pair.first))
            for (const Segment second : sources.of(axis, move, pair.second))
                offer({.axis = axis, .first = first, .second = second}, distance + tiltsIn(move));
    };

    for (const Axis axis : bothAxes) offer({.axis = axis, .first = dropped, .second = dropped}, 0);
    const auto isEmpty = [](const auto& level) { return level.empty(); };
    for (int distance = 0; !std::ranges::all_of(levels, isEmpty); ++distance) {
        auto& level = levels[static_cast<std::size_t>(distance) % levels.size()];
        for (const Pair& pair : level) {
            pacer.spend(4);
            // A reversal is worth its second tilt only where it drops a ball.
            const bool oneDropped = pair.first == dropped || pair.second == dropped;
            for (const Move move : std::span(allMoves).first(oneDropped ? 4 : 2))
                goBack(pair, move, distance);
        }
        level.clear();
    }
}

}  // namespace mazestep
