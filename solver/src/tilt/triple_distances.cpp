#include "tilt/triple_distances.hpp"

#include <utility>
#include <vector>

#include "tilt/sources.hpp"

namespace mazestep {

/// Goes breadth-first, backwards from the triple in which all have dropped. A row fixes two balls and has one
/// bit for each third ball, so a whole row goes back through a move at once.
class TripleDistances::Sweep {
public:
    static constexpr std::size_t levelsInFlight = 3;

    Sweep(TripleDistances& table, const SegmentGraph& graph, Budget& budget)
        : table_(table),
          rows_(table.hardestAbove_.size()),
          words_(wordsFor(table.side_)),
          sources_(graph, budget),
          known_(rows_ * words_, budget),
          pending_(levelsInFlight * known_.size(), budget),
          isPending_(levelsInFlight * rows_, budget),
          firstSources_(2 * allMoves.size() * table.side_, budget),
          fresh_(words_),
          thirds_(table.side_),
          before_(words_ + 2),
          pacer_(budget) {
        for (const Axis axis : bothAxes)
            for (const Move move : allMoves)
                for (Segment target = 0; target < table.side_; ++target)
                    firstSourcesOf(axis, move)[target] = firstOf(sources_.of(axis, move, target));
    }

    void run() {
        before_[0] = 1;
        for (const Axis axis : bothAxes) offer(0, rowOf(axis, dropped, dropped));
        for (int level = 0; level <= lastLevel_ && level < cap; ++level) {
            forEachRow([&](Axis axis, Segment first, Segment second) {
                if (!takeFresh(level, rowOf(axis, first, second))) return;
                const Balls thirds = record(level, rowOf(axis, first, second), second);
                for (const Move move : allMoves) goBack(level, across(axis), move, {first, second}, thirds);
            });
        }
        if (lastLevel_ < cap) return;
        forEachRow([&](Axis axis, Segment first, Segment second) {
            const std::size_t row = rowOf(axis, first, second);
            pacer_.spend(table_.side_);
            for (std::size_t third = 0; third < table_.side_; ++third) {
                if (testBit(&known_[row * words_], third)) continue;
                table_.distances_[row * table_.side_ + third] = cap;
                if (third > second) table_.hardestAbove_[row] = cap;
            }
        });
    }

private:
    /// Two sources, padded with bits past the end of a row, and whether there are more. Few segments have
    /// more, so the sweep's inner loop seldom branches.
    using FirstSources = std::array<Segment, 3>;

    template <typename Visit>
    void forEachRow(const Visit& visit) {
        for (Segment second = 0; second < table_.side_; ++second)
            for (Segment first = 0; first <= second; ++first)
                for (const Axis axis : bothAxes) visit(axis, first, second);
    }

    FirstSources* firstSourcesOf(Axis axis, Move move) {
        return &firstSources_[(indexOf(axis) * allMoves.size() + move) * table_.side_];
    }

    FirstSources firstOf(Balls sources) const {
        const auto spareBit = static_cast<Segment>(words_ * wordBits);
        return {sources.empty() ? spareBit : sources[0], sources.size() < 2 ? spareBit + 64 : sources[1],
                sources.size() < 3 ? 0U : 1U};
    }

    std::size_t slotOf(int level, std::size_t row) const {
        return static_cast<std::size_t>(level) % levelsInFlight * rows_ + row;
    }

    bool takeFresh(int level, std::size_t row) {
        const std::size_t slot = slotOf(level, row);
        if (!std::exchange(isPending_[slot], false)) return false;
        pacer_.spend(table_.side_ / 4);
        Word* const known = &known_[row * words_];
        Word* const pending = &pending_[slot * words_];
        Word any = 0;
        for (std::size_t word = 0, words = words_; word < words; ++word) {
            const Word fresh = std::exchange(pending[word], 0) & ~known[word];
            known[word] |= fresh;
            any |= fresh_[word] = fresh;
        }
        return any != 0;
    }

    Balls record(int level, std::size_t row, Segment second) {
        Segment* end = thirds_.data();
        std::uint8_t* const distances = &table_.distances_[row * table_.side_];
        forEachBit(fresh_, [&](std::size_t third) {
            distances[third] = static_cast<std::uint8_t>(level);
            *end++ = static_cast<Segment>(third);
        });
        if (end[-1] > second) table_.hardestAbove_[row] = static_cast<std::uint8_t>(level);
        return {thirds_.data(), end};
    }

    void goBack(int level, Axis axis, Move move, std::array<Segment, 2> pair, Balls thirds) {
        // A reversal is worth its second tilt only where it drops a ball.
        if (tiltsIn(move) == 2 && pair[0] != dropped) thirds = thirds.first(thirds[0] == dropped ? 1 : 0);
        if (thirds.empty()) return;
        const Balls firsts = sources_.of(axis, move, pair[0]);
        const Balls seconds = sources_.of(axis, move, pair[1]);
        if (firsts.empty() || seconds.empty()) return;
        const FirstSources* const firstSources = firstSourcesOf(axis, move);
        Word* const before = before_.data();
        std::ranges::fill(before_, 0);
        for (const Segment third : thirds) {
            const FirstSources sources = firstSources[third];
            setBit(before, sources[0]);
            setBit(before, sources[1]);
            if (sources[2] != 0)
                for (const Segment source : sources_.of(axis, move, third).subspan(2)) setBit(before, source);
        }
        for (const Segment first : firsts)
            for (const Segment second : seconds) offer(level + tiltsIn(move), rowOf(axis, first, second));
    }

    void offer(int level, std::size_t row) {
        pacer_.spend(words_);
        const std::size_t slot = slotOf(level, row);
        isPending_[slot] = true;
        lastLevel_ = std::max(lastLevel_, level);
        Word* const pending = &pending_[slot * words_];
        for (std::size_t word = 0, words = words_; word < words; ++word) pending[word] |= before_[word];
    }

    TripleDistances& table_;
    std::size_t rows_;
    std::size_t words_;
    SettledSources sources_;
    Buffer<Word> known_;
    Buffer<Word> pending_;
    Buffer<bool> isPending_;
    Buffer<FirstSources> firstSources_;
    std::vector<Word> fresh_;
    std::vector<Segment> thirds_;
    std::vector<Word> before_;
    int lastLevel_ = 0;
    Pacer pacer_;
};

TableCost TripleDistances::costOf(const SegmentGraph& graph) {
    const auto side = static_cast<double>(mostSettled(graph));
    const double bytesPerRow = side + (Sweep::levelsInFlight + 1) * (side / 8 + sizeof(Word) + 1);
    return {.bytes = side * (side + 1) * bytesPerRow, .seconds = 1.5e-8 * side * side * side};
}

TripleDistances::TripleDistances(const SegmentGraph& graph, Budget& budget)
    : side_(mostSettled(graph)),
      distances_(rowOf(Axis::Horizontal, 0, side_) * side_, budget),
      hardestAbove_(rowOf(Axis::Horizontal, 0, side_), budget) {
    Sweep(*this, graph, budget).run();
}

}  // namespace mazestep
