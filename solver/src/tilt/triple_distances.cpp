#include "tilt/triple_distances.hpp"

#include <hwy/cache_control.h>

#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "tilt/sources.hpp"

namespace mazestep {
namespace {

/// Each segment has one bit for each run of three tilts that can leave a ball in it.
/// Balls that share no such bit never occur together.
using Arrivals = PerAxis<std::vector<std::uint8_t>>;
constexpr std::size_t arrivalSets = 256;

Arrivals arrivalsOf(const SegmentGraph& graph) {
    Arrivals arrivals;
    for (const Axis axis : bothAxes) arrivals[axis].resize(mostSettled(graph));
    for (const Axis axis : bothAxes) {
        for (unsigned run = 0; run < 8; ++run) {
            const auto& first = graph[axis].next[run & 1];
            const auto& second = graph[across(axis)].next[(run >> 1) & 1];
            const auto& third = graph[axis].next[run >> 2];
            for (Segment ball = dropped; ball < graph[axis].settledEnd; ++ball)
                arrivals[across(axis)][third[second[first[ball]]]] |= static_cast<std::uint8_t>(1U << run);
        }
    }
    return arrivals;
}

/// Estimates the share of all triples that can occur.
double shareOfTriples(const std::vector<std::uint8_t>& arrivals) {
    double share = 0;
    for (unsigned run = 0; run < 8; ++run) {
        const auto count =
            std::ranges::count_if(arrivals, [&](unsigned runs) { return ((runs >> run) & 1) != 0; });
        share += std::pow(static_cast<double>(count) / static_cast<double>(arrivals.size()), 3);
    }
    return std::min(share, 0.6);
}

}  // namespace

/// Goes breadth-first, backwards from the triple in which all have dropped. A row fixes two balls and has one
/// bit for each third ball, so a whole row goes back through a move at once.
class TripleDistances::Sweep {
public:
    static constexpr std::size_t levelsInFlight = 3;

    Sweep(TripleDistances& table, const SegmentGraph& graph, Budget& budget)
        : table_(table),
          rows_(rowOf(Axis::Horizontal, 0, table.side_)),
          words_(wordsFor(table.side_)),
          sources_(graph, budget),
          known_(rows_ * words_, budget),
          pending_(levelsInFlight * known_.size(), budget),
          isPending_(levelsInFlight * rows_, budget),
          firstSources_(2 * allMoves.size() * table.side_, budget),
          arrivals_(arrivalsOf(graph)),
          possibleThirds_(2 * arrivalSets * words_, budget),
          fresh_(words_),
          thirds_(table.side_),
          before_(words_ + 2),
          offeredThirds_(offersAtOnce * words_),
          pacer_(budget) {
        for (const Axis axis : bothAxes)
            for (const Move move : allMoves)
                for (Segment target = 0; target < table.side_; ++target)
                    firstSourcesOf(axis, move)[target] = firstOf(sources_.of(axis, move, target));
        for (const Axis axis : bothAxes)
            for (std::size_t shared = 0; shared < arrivalSets; ++shared)
                for (Segment third = 0; third < table.side_; ++third)
                    if ((arrivals_[axis][third] & shared) != 0) setBit(possibleThirds(axis, shared), third);
        before_[0] = 1;
        for (const Axis axis : bothAxes) offer(0, axis, dropped, dropped);
    }

    /// Returns whether any level is left.
    bool sweepLevel() {
        const int level = nextLevel_++;
        deliverOffers();
        forEachRow([&](Axis axis, Segment first, Segment second) {
            if (!takeFresh(level, rowOf(axis, first, second))) return;
            const Balls thirds = record(level, rowOf(axis, first, second));
            for (const Move move : allMoves) goBack(level, across(axis), move, {first, second}, thirds);
        });
        if (nextLevel_ > lastLevel_) return false;
        if (nextLevel_ == cap) capTheRest();
        return nextLevel_ < cap;
    }

private:
    static constexpr std::size_t offersAtOnce = 64;

    void capTheRest() {
        forEachRow([&](Axis axis, Segment first, Segment second) {
            const std::size_t row = rowOf(axis, first, second);
            pacer_.spend(table_.side_);
            const Word* const possible =
                possibleThirds(axis, arrivals_[axis][first] & arrivals_[axis][second]);
            for (std::size_t third = 0; third < table_.side_; ++third) {
                if (testBit(&known_[row * words_], third) || !testBit(possible, third)) continue;
                table_.distances_[row * table_.side_ + third] = cap;
            }
        });
    }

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

    Balls record(int level, std::size_t row) {
        Segment* end = thirds_.data();
        std::uint8_t* const distances = &table_.distances_[row * table_.side_];
        forEachBit(fresh_, [&](std::size_t third) {
            distances[third] = static_cast<std::uint8_t>(level);
            *end++ = static_cast<Segment>(third);
        });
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
            for (const Segment second : seconds) offer(level + tiltsIn(move), axis, first, second);
    }

    Word* possibleThirds(Axis axis, std::size_t shared) {
        return &possibleThirds_[(2 * shared + indexOf(axis)) * words_];
    }

    void offer(int level, Axis axis, Segment first, Segment second) {
        const std::size_t shared = arrivals_[axis][first] & arrivals_[axis][second];
        if (shared == 0) return;
        pacer_.spend(words_);
        const Word* const possible = possibleThirds(axis, shared);
        const std::size_t slot = slotOf(level, rowOf(axis, first, second));
        isPending_[slot] = true;
        lastLevel_ = std::max(lastLevel_, level);
        Word* const thirds = &offeredThirds_[offerCount_ * words_];
        for (std::size_t word = 0, words = words_; word < words; ++word)
            thirds[word] = before_[word] & possible[word];
        offeredRows_[offerCount_] = &pending_[slot * words_];
        if (++offerCount_ == offersAtOnce) deliverOffers();
    }

    /// Each row is a wait for memory, and many such waits can pass at once.
    void deliverOffers() {
        const std::span rows = std::span(offeredRows_).first(std::exchange(offerCount_, 0));
        const std::size_t words = words_;
        for (const Word* const row : rows) {
            hwy::Prefetch(row);
            hwy::Prefetch(row + words - 1);
        }
        const Word* thirds = offeredThirds_.data();
        for (Word* const row : rows)
            for (std::size_t word = 0; word < words; ++word) row[word] |= *thirds++;
    }

    TripleDistances& table_;
    std::size_t rows_;
    std::size_t words_;
    SettledSources sources_;
    Buffer<Word> known_;
    Buffer<Word> pending_;
    Buffer<bool> isPending_;
    Buffer<FirstSources> firstSources_;
    Arrivals arrivals_;
    Buffer<Word> possibleThirds_;  ///< by axis and by the arrivals that the other two balls share
    std::vector<Word> fresh_;
    std::vector<Segment> thirds_;
    std::vector<Word> before_;
    std::array<Word*, offersAtOnce> offeredRows_{};
    std::vector<Word> offeredThirds_;
    std::size_t offerCount_ = 0;
    int nextLevel_ = 0;
    int lastLevel_ = 0;
    Pacer pacer_;
};

TableCost TripleDistances::costOf(const SegmentGraph& graph) {
    const auto side = static_cast<double>(mostSettled(graph));
    const double bytesPerRow = side + (Sweep::levelsInFlight + 1) * (side / 8 + sizeof(Word) + 1);
    // With more levels, each row is visited more often.
    const AxisSegments& rows = graph[Axis::Horizontal];
    const double levels = std::min<double>(rows.farthest(rows.startBalls()), cap);
    const double share = shareOfTriples(arrivalsOf(graph)[Axis::Horizontal]);
    return {.bytes = side * (side + 1) * bytesPerRow,
            .seconds = 1.8e-8 * share * side * side * side * (1 + levels / 100)};
}

TripleDistances::Builder::Builder(const SegmentGraph& graph, Budget& budget) {
    table_.side_ = mostSettled(graph);
    table_.distances_ = {rowOf(Axis::Horizontal, 0, table_.side_) * table_.side_, budget};
    sweep_ = std::make_unique<Sweep>(table_, graph, budget);
}

TripleDistances::Builder::~Builder() = default;

std::optional<TripleDistances> TripleDistances::Builder::advance() {
    if (sweep_->sweepLevel()) return std::nullopt;
    return std::move(table_);
}

}  // namespace mazestep
