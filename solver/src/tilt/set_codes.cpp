#include "tilt/set_codes.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "tilt/mover.hpp"

namespace mazestep {

/// A context has as few tilts as will bring its segments down to one code.
SetCodes::SetCodes(const SegmentGraph& graph, Budget& budget) : side_(mostSettled(graph)) {
    constexpr int shortestContext = 2;
    constexpr int longestContext = 8;
    Mover mover(graph, budget);
    std::vector<std::pmr::vector<Segment>> lists;
    for (const Axis axis : bothAxes) {
        lists.emplace_back(graph[axis].settledEnd - 1, &budget);
        std::iota(lists.back().begin(), lists.back().end(), 1);
    }
    const auto isTooLong = [](const auto& list) { return list.size() >= unlisted; };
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

    contexts_ = lists.size();
    bitOf_ = {contexts_ * side_, budget};
    segmentOf_ = {contexts_ * unlisted, budget};
    for (std::size_t context = 0; context < contexts_; ++context) {
        std::fill_n(&bitOf_[context * side_] + 1, side_ - 1, unlisted);
        for (std::size_t bit = 1; bit <= std::min(lists[context].size(), unlisted - 1); ++bit) {
            bitOf_[context * side_ + lists[context][bit - 1]] = static_cast<std::uint8_t>(bit);
            segmentOf_[context * unlisted + bit] = lists[context][bit - 1];
        }
    }
}

}  // namespace mazestep
