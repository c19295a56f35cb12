#include "tilt/group_distances.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace mazestep {
namespace {

std::size_t sideOf(const SegmentGraph& graph) {
    return std::max(graph[Axis::Horizontal].settledEnd, graph[Axis::Vertical].settledEnd);
}

/// Breadth-first from "all dropped" over groups of balls. A row fixes all balls of a group but the last,
/// and holds one bit for each last ball, so a whole row goes back through a move at once.
class BackwardSweep {
public:
    BackwardSweep(const SegmentGraph& graph, std::size_t rows, Budget& budget)
        : rows_(rows),
          side_(sideOf(graph)),
          words_(wordsFor(side_)),
          known_(2 * rows * words_, budget),
          pending_(levelsInFlight * known_.size(), budget),
          isPending_(levelsInFlight * 2 * rows, budget),
          fresh_(words_),
          before_(words_),
          pacer_(budget) {
        for (const Axis axis : bothAxes) {
            for (const Move move : allMoves)
                sources_.emplace_back(std::span(graph[axis].next[move].data(), graph[axis].settledEnd), side_,
                                      budget);
            before_[0] = 1;
            offer(0, axis, 0);
        }
    }

    /// `record(axis, row, lastBalls, level)` is told of each group once.
    /// `forEachSourceRow(sources, row, visit)` names the rows that a move takes to `row`.
    template <typename Record, typename SourceRows>
    void run(const Record& record, const SourceRows& forEachSourceRow) {
        for (int level = 0; level < GroupDistances::cap; ++level) {
            if (level > lastLevel_) return;
            for (const Axis axis : bothAxes) {
                for (std::size_t row = 0; row < rows_; ++row) {
                    if (!takeFresh(level, axis, row)) continue;
                    record(axis, row, fresh_, level);
                    for (const Move move : allMoves) goBack(level, across(axis), move, row, forEachSourceRow);
                }
            }
        }
        for (std::size_t row = 0; row < 2 * rows_; ++row) {
            pacer_.spend(side_);
            for (std::size_t word = 0; word < words_; ++word) fresh_[word] = ~known_[row * words_ + word];
            if (side_ % wordBits != 0) fresh_.back() &= (Word{1} << (side_ % wordBits)) - 1;
            record(bothAxes[row / rows_], row % rows_, fresh_, GroupDistances::cap);
        }
    }

    static std::size_t bytesFor(std::size_t rows, std::size_t side) {
        return 2 * rows * ((levelsInFlight + 1) * wordsFor(side) * sizeof(Word) + levelsInFlight);
    }

private:
    static constexpr std::size_t levelsInFlight = 3;

    std::size_t slotOf(int level, Axis axis, std::size_t row) const {
        return (static_cast<std::size_t>(level) % levelsInFlight * 2 + indexOf(axis)) * rows_ + row;
    }

    bool takeFresh(int level, Axis axis, std::size_t row) {
        const std::size_t slot = slotOf(level, axis, row);
        if (!std::exchange(isPending_[slot], false)) return false;
        pacer_.spend(side_);
        Word* known = &known_[(indexOf(axis) * rows_ + row) * words_];
        Word any = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            fresh_[word] = std::exchange(pending_[slot * words_ + word], 0) & ~known[word];
            known[word] |= fresh_[word];
            any |= fresh_[word];
        }
        return any != 0;
    }

    template <typename SourceRows>
    void goBack(int level, Axis axis, Move move, std::size_t row, const SourceRows& forEachSourceRow) {
        const Sources& sources = sources_[indexOf(axis) * allMoves.size() + move];
        bool ready = false;
        forEachSourceRow(sources, row, [&](std::size_t sourceRow) {
            if (!std::exchange(ready, true)) {
                std::ranges::fill(before_, 0);
                forEachBit(fresh_, [&](std::size_t last) {
                    for (const Segment source : sources.of(static_cast<Segment>(last)))
                        setBit(before_.data(), source);
                });
            }
            offer(level + tiltsIn(move), axis, sourceRow);
        });
    }

    void offer(int level, Axis axis, std::size_t row) {
        pacer_.spend(words_);
        const std::size_t slot = slotOf(level, axis, row);
        isPending_[slot] = true;
        lastLevel_ = std::max(lastLevel_, level);
        for (std::size_t word = 0; word < words_; ++word) pending_[slot * words_ + word] |= before_[word];
    }

    std::size_t rows_;
    std::size_t side_;
    std::size_t words_;
    Buffer<Word> known_;
    Buffer<Word> pending_;
    Buffer<bool> isPending_;
    std::vector<Word> fresh_;
    std::vector<Word> before_;
    std::vector<Sources> sources_;
    int lastLevel_ = 0;
    Pacer pacer_;
};

}  // namespace

GroupDistances::Cost GroupDistances::costOfPairs(const SegmentGraph& graph) {
    const std::size_t side = sideOf(graph);
    return {2 * side * side + BackwardSweep::bytesFor(side, side), 4e-8 * static_cast<double>(side * side)};
}

GroupDistances::Cost GroupDistances::costOfTriples(const SegmentGraph& graph) {
    const std::size_t side = sideOf(graph);
    constexpr std::size_t largestSide = 2000;  // 12 GB
    if (side > largestSide)
        return {std::numeric_limits<std::size_t>::max(), std::numeric_limits<double>::infinity()};
    const std::size_t cube = side * side * side;
    return {cube + 8 * side * side + BackwardSweep::bytesFor(rowOfPair(0, side), side),
            1.5e-8 * static_cast<double>(cube)};
}

void GroupDistances::buildPairs(const SegmentGraph& graph, Budget& budget) {
    side_ = sideOf(graph);
    Buffer<std::uint8_t> pairs(2 * side_ * side_, budget);
    BackwardSweep(graph, side_, budget)
        .run(
            [&](Axis axis, std::size_t first, std::span<const Word> seconds, int level) {
                std::uint8_t* row = &pairs[(indexOf(axis) * side_ + first) * side_];
                forEachBit(seconds,
                           [&](std::size_t second) { row[second] = static_cast<std::uint8_t>(level); });
            },
            [](const Sources& sources, std::size_t first, const auto& visit) {
                for (const Segment source : sources.of(static_cast<Segment>(first))) visit(source);
            });
    pairs_ = std::move(pairs);
}

void GroupDistances::buildTriples(const SegmentGraph& graph, Budget& budget) {
    side_ = sideOf(graph);
    Buffer<std::array<Segment, 2>> pairOfRow(rowOfPair(0, side_), budget);
    for (Segment second = 0; second < side_; ++second)
        for (Segment first = 0; first <= second; ++first)
            pairOfRow[rowOfPair(first, second)] = {first, second};
    Buffer<std::uint8_t> hardestAbove(2 * pairOfRow.size(), budget);
    Buffer<std::uint8_t> triples(hardestAbove.size() * side_, budget);
    BackwardSweep(graph, pairOfRow.size(), budget)
        .run(
            [&](Axis axis, std::size_t pair, std::span<const Word> thirds, int level) {
                const Segment second = pairOfRow[pair][1];
                const std::size_t row = rowOf(axis, pairOfRow[pair][0], second);
                std::uint8_t* const distances = &triples[row * side_];
                std::size_t highest = 0;
                forEachBit(thirds, [&](std::size_t third) {
                    distances[highest = third] = static_cast<std::uint8_t>(level);
                });
                if (highest > second) hardestAbove[row] = static_cast<std::uint8_t>(level);
            },
            [&](const Sources& sources, std::size_t pair, const auto& visit) {
                for (const Segment first : sources.of(pairOfRow[pair][0]))
                    for (const Segment second : sources.of(pairOfRow[pair][1]))
                        visit(rowOfPair(first, second));
            });
    hardestAbove_ = std::move(hardestAbove);
    triples_ = std::move(triples);
}

}  // namespace mazestep
