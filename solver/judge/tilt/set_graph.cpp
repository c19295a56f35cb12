#include "judge/tilt/set_graph.hpp"

#include <algorithm>
#include <bitset>
#include <unordered_map>
#include <utility>

#include "judge/tilt/problem.hpp"
#include "mazestep/compass.hpp"

namespace mazestep {

SetGraph::SetGraph(const Grid& board) {
    constexpr std::size_t dropped = std::size_t{tiltMaxSide} * tiltMaxSide;
    using Balls = std::bitset<dropped + 1>;
    const std::vector<Cell> cells = startCells(board);
    std::array<std::vector<std::size_t>, 4> ends;
    for (const Heading tilt : allHeadings)
        for (const Cell end : rollBalls(board, cells, tiltLetter(tilt)))
            ends[indexOf(tilt)].push_back(
                board.at(end) == Tile::Hole ? dropped : std::ranges::lower_bound(cells, end) - cells.begin());

    std::vector<Balls> sets{~Balls() >> (dropped + 1 - cells.size())};
    std::unordered_map<Balls, std::size_t> numbers{{sets.front(), 0}};
    for (std::size_t depth = 0; depth < judgeMaxTilts; ++depth) {
        for (const std::size_t levelEnd = sets.size(); next_.size() < levelEnd;) {
            const Balls before = sets[next_.size()];
            std::array<Balls, 4> after;
            for (std::size_t ball = 0; ball < cells.size(); ++ball)
                for (std::size_t tilt = 0; tilt < 4 && before[ball]; ++tilt)
                    after[tilt].set(ends[tilt][ball]);
            std::array<std::size_t, 4>& next = next_.emplace_back();
            for (std::size_t tilt = 0; tilt < 4; ++tilt) {
                const auto [entry, isNew] = numbers.try_emplace(after[tilt].reset(dropped), sets.size());
                if (isNew) sets.push_back(entry->first);
                next[tilt] = entry->second;
            }
        }
    }
    for (const Balls& balls : sets) ballCounts_.push_back(balls.count());
    while (next_.size() < sets.size())
        next_.push_back({next_.size(), next_.size(), next_.size(), next_.size()});
}

bool SetGraph::drains(const Allows& allows) const {
    std::vector<std::array<bool, 4>> isReached(next_.size());
    std::vector<std::pair<std::size_t, std::optional<Heading>>> level{{0, std::nullopt}};
    for (std::size_t depth = 0; depth < judgeMaxTilts; ++depth)
        for (const auto& [set, last] : std::exchange(level, {}))
            for (const Heading tilt : allHeadings) {
                const std::size_t after = next_[set][indexOf(tilt)];
                if (!allows({last, tilt, ballCounts_[after] < ballCounts_[set]}) ||
                    std::exchange(isReached[after][indexOf(tilt)], true))
                    continue;
                if (ballCounts_[after] == 0) return true;
                level.emplace_back(after, tilt);
            }
    return false;
}

}  // namespace mazestep
