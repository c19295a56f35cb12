#include "tilt/set_codes.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "tilt/mover.hpp"

namespace mazestep {

std::size_t Context::bitOf(Segment segment) const {
    const auto listed = std::span(segments).first(bits);
    const auto found = std::ranges::lower_bound(listed, segment);
    return found != listed.end() && *found == segment ? static_cast<std::size_t>(found - listed.begin()) : 0;
}

SetCode Context::encode(std::span<const Segment> balls) const {
    CodeBuilder builder;
    for (const Segment ball : balls) builder.add(bitOf(ball));
    return builder.code();
}

/// A context has as few tilts as will bring its segments down to one code.
SetCodes::SetCodes(const SegmentGraph& graph, Budget& budget) {
    constexpr int shortestContext = 2;
    constexpr int longestContext = 8;
    Mover mover(graph, budget);
    std::vector<std::pmr::vector<Segment>> lists;
    for (const Axis axis : bothAxes) {
        lists.emplace_back(graph[axis].settledEnd - 1, &budget);
        std::iota(lists.back().begin(), lists.back().end(), 1);
    }
    const auto isTooLong = [](const auto& list) { return list.size() >= bitsInCode; };
    for (; tiltsInContext_ < shortestContext ||
           (tiltsInContext_ < longestContext && std::ranges::any_of(lists, isTooLong));
         ++tiltsInContext_) {
        std::vector<std::pmr::vector<Segment>> longer;
        for (std::size_t context = 0; context < 2 * lists.size(); ++context) {
            const Axis before = across(bothAxes[context % 2]);
            auto& list = longer.emplace_back(lists[context / 4 * 2 + indexOf(before)], &budget);
            list.resize(mover.apply(before, allMoves[context / 2 % 2], list, list.data()).size());
        }
        lists = std::move(longer);
    }

    contexts_ = {lists.size(), budget};
    for (std::size_t number = 0; number < lists.size(); ++number) {
        Context& context = contexts_[number];
        context.bits = static_cast<std::uint32_t>(std::min(lists[number].size() + 1, bitsInCode));
        std::copy_n(lists[number].begin(), context.bits - 1, context.segments.begin() + 1);
    }
    for (History history = 0; history < contexts_.size() / 2; ++history)
        for (const Axis axis : bothAxes)
            for (const Move move : allMoves) link(graph, axis, history, move);
}

void SetCodes::link(const SegmentGraph& graph, Axis axis, History history, Move move) {
    Context& context = contexts_[numberOf(axis, history)];
    const Context& following = contextOf(across(axis), extended(history, move));
    std::vector<std::uint8_t> followingBits(graph[across(axis)].settledEnd);
    for (std::size_t bit = 1; bit < following.bits; ++bit)
        followingBits[following.segments[bit]] = static_cast<std::uint8_t>(bit);
    for (std::size_t bit = 1; bit < context.bits; ++bit) {
        const Segment after = graph[axis].next[move][context.segments[bit]];
        context.next[move][bit] = followingBits[after];
        if (tiltsIn(move) == 1) {
            constexpr std::uint64_t most = 1 << 24;  // A sum of a few must fit.
            const auto remoteness =
                static_cast<std::int32_t>(std::min(graph[across(axis)].remoteness(std::array{after}), most));
            context.leaning[bit] += move == Low ? remoteness : -remoteness;
        } else if (after != graph[axis].next[secondTiltOf(move)][context.segments[bit]]) {
            setBit(context.droppedByReversal[move - LowThenHigh].data(), bit);
        }
    }
}

}  // namespace mazestep
