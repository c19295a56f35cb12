// A few balls that alone need as many tilts as the whole board.
//
// Call a sequence "short" if it has fewer tilts than that. Every short sequence leaves some ball on the
// board, and a witness holds one such ball for each of them. So a witness is grown by asking the solver for a
// short sequence that drops the balls chosen so far, and adding a ball that it misses.
#include <algorithm>
#include <bitset>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "explain/one_ball.hpp"
#include "explain/roll_table.hpp"
#include "explain/within_limits.hpp"
#include "mazestep/explain.hpp"

namespace mazestep {
namespace {

using Chosen = std::vector<Spot>;

/// Finds short sequences, and follows balls through them.
class Challenger {
public:
    Challenger(const Grid& board, std::uint64_t tilts, unsigned threads, std::stop_token stop, Budget& budget)
        : board_(board),
          tilts_(tilts),
          threads_(threads),
          stop_(std::move(stop)),
          budget_(budget),
          rolls_(board, budget) {}

    /// A short sequence that drops these balls, if there is one.
    std::optional<std::string> beat(const Chosen& balls) const {
        budget_.check();
        TiltOptions options;
        options.limits = {.maxTilts = tilts_ - 1,
                          .time = std::nullopt,
                          .memoryBytes = budget_.bytesLeft(),
                          .threads = threads_};
        if (std::isfinite(budget_.secondsLeft())) options.limits.time.emplace(budget_.secondsLeft());
        options.stop = stop_;
        options.starts.emplace();
        for (const Spot ball : balls) options.starts->push_back(cellOfSpot(board_, ball));
        TiltSolution solution = solveTilt(board_, options);
        if (solution.status == TiltStatus::Unknown) throw Interrupted(solution.interruption);
        return std::move(solution.sequence);
    }

    Spot after(Spot ball, char tilt) const { return rolls_.after(ball, *headingOfTilt(tilt)); }

    bool drops(std::string_view sequence, Spot ball) const {
        for (const char tilt : sequence)
            if (ball = after(ball, tilt); ball == RollTable::gone) return true;
        return false;
    }

private:
    const Grid& board_;
    std::uint64_t tilts_;
    unsigned threads_;
    std::stop_token stop_;
    Budget& budget_;
    RollTable rolls_;
};

/// The start whose ball the sequence leaves farthest from a hole.
Spot worstServed(const Challenger& challenger, std::string_view sequence, const Buffer<std::uint32_t>& fewest,
                 Budget& budget) {
    struct Tracked {
        Spot start;
        Spot now;
    };
    Pacer pacer(budget);
    std::pmr::vector<Tracked> balls(&budget);
    for (Spot spot = 0; spot < fewest.size(); ++spot)
        if (fewest[spot] != 0) balls.push_back({.start = spot, .now = spot});
    // Balls that meet stay together, so only the first to reach a cell is followed. In a long corridor that
    // must be the farthest start, or the witness would creep along it a cell at a time.
    constexpr std::size_t longCorridor = 64;
    if (sequence.size() > longCorridor)
        std::ranges::stable_sort(balls, std::ranges::greater(),
                                 [&](Tracked ball) { return fewest[ball.start]; });
    Buffer<std::uint32_t> lastTakenAt(fewest.size(), budget);
    for (std::uint32_t step = 1; step <= sequence.size(); ++step) {
        std::size_t kept = 0;
        for (const Tracked ball : balls) {
            pacer.spend(1);
            const Spot end = challenger.after(ball.now, sequence[step - 1]);
            if (end != RollTable::gone && std::exchange(lastTakenAt[end], step) != step)
                balls[kept++] = {.start = ball.start, .now = end};
        }
        balls.resize(kept);
    }
    if (balls.empty()) throw std::invalid_argument("the board needs fewer tilts");
    return std::ranges::max(balls, {},
                            [&](Tracked ball) { return std::pair(fewest[ball.now], fewest[ball.start]); })
        .start;
}

/// Leaves out each ball that the others can do without. The last one is known to be needed.
void dropNeedless(const Challenger& challenger, Chosen& witness) {
    for (std::size_t index = witness.size() - 1; index-- > 0;) {
        Chosen others = witness;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
        if (!challenger.beat(others)) witness = std::move(others);
    }
}

/// Looks for a witness of a given size on a small board, by trying each ball that some short sequence misses.
class SmallWitnessSearch {
public:
    static constexpr std::size_t mostCells = 256;

    SmallWitnessSearch(const Challenger& challenger, Chosen starts, std::size_t boardCells)
        : challenger_(challenger), starts_(std::move(starts)), solvingCost_(boardCells * 4) {}

    /// The effort is counted, not timed, so that every machine gives the same witness.
    bool hasEffortLeft() const { return effort_ < mostEffort; }

    std::optional<Chosen> find(std::size_t size) { return extend({}, {}, size); }

private:
    using Starts = std::bitset<mostCells>;
    static constexpr std::size_t mostEffort = 1'500'000;

    Chosen spotsIn(const Starts& set) const {
        Chosen spots;
        for (std::size_t start = 0; start < starts_.size(); ++start)
            if (set[start]) spots.push_back(starts_[start]);
        return spots;
    }

    /// The starts that some short sequence misses while it drops `chosen`, or nothing if none drops them.
    std::optional<Starts> missedBeside(const Starts& chosen, const Starts& ruledOut, bool wantsFewest) {
        std::optional<Starts> fewest;
        for (const Starts& missed : missedSets_) {
            ++effort_;
            if ((missed & chosen).any()) continue;
            const Starts open = missed & ~ruledOut;
            if (!wantsFewest) return open;
            if (!fewest || open.count() < fewest->count()) fewest = open;
        }
        if (fewest) return fewest;
        effort_ += solvingCost_;
        const std::optional<std::string> sequence = challenger_.beat(spotsIn(chosen));
        if (!sequence) return std::nullopt;
        Starts& missed = missedSets_.emplace_back();
        for (std::size_t start = 0; start < starts_.size(); ++start)
            missed[start] = !challenger_.drops(*sequence, starts_[start]);
        return missed & ~ruledOut;
    }

    std::optional<Chosen> extend(const Starts& chosen, Starts ruledOut, std::size_t more) {
        const std::optional<Starts> candidates = missedBeside(chosen, ruledOut, more > 0);
        if (!candidates) return spotsIn(chosen);
        for (std::size_t start = 0; more > 0 && start < starts_.size() && hasEffortLeft(); ++start) {
            if (!(*candidates)[start]) continue;
            if (std::optional<Chosen> found = extend(Starts(chosen).set(start), ruledOut, more - 1))
                return found;
            ruledOut.set(start);
        }
        return std::nullopt;
    }

    const Challenger& challenger_;
    Chosen starts_;
    std::size_t solvingCost_;
    std::vector<Starts> missedSets_;
    std::size_t effort_ = 0;
};

/// Sizes are tried in rising order, so the first witness found is the smallest of all.
void lookForSmaller(const Challenger& challenger, const Buffer<std::uint32_t>& fewest, Chosen& witness) {
    Chosen starts;
    for (Spot spot = 0; spot < fewest.size(); ++spot) {
        if (fewest[spot] != 0) starts.push_back(spot);
        if (starts.size() > SmallWitnessSearch::mostCells) return;
    }
    std::ranges::stable_sort(starts, std::ranges::greater(), [&](Spot spot) { return fewest[spot]; });
    SmallWitnessSearch search(challenger, std::move(starts), fewest.size());
    try {
        for (std::size_t size = 2; size < witness.size() && search.hasEffortLeft(); ++size)
            if (std::optional<Chosen> smaller = search.find(size)) witness = std::move(*smaller);
    } catch (const Interrupted&) {
        return;  // The witness in hand is a right one.
    }
}

/// The cell whose ball alone needs the most tilts.
Spot farthestSpot(const Grid& board, const Buffer<std::uint32_t>& fewest, Budget& budget) {
    Pacer pacer(budget);
    Spot farthest = 0;
    for (Spot spot = 0; spot < fewest.size(); ++spot) {
        pacer.spend(1);
        if (fewest[spot] == 0 && board.at(cellOfSpot(board, spot)) == Tile::Free)
            throw std::invalid_argument("the board does not drain");
        if (fewest[spot] > fewest[farthest]) farthest = spot;
    }
    if (fewest.size() == 0 || fewest[farthest] == 0)
        throw std::invalid_argument("the board needs fewer tilts");
    return farthest;
}

}  // namespace

std::optional<std::vector<Cell>> findWitness(const Grid& board, std::uint64_t tilts, const TiltLimits& limits,
                                             const std::stop_token& stop) {
    if (tilts == 0) return std::vector<Cell>();
    return withinLimits(limits, stop, [&](Budget& budget) {
        const Buffer<std::uint32_t> fewest = fewestTiltsBySpot(board, budget);
        Chosen witness{farthestSpot(board, fewest, budget)};
        if (fewest[witness.front()] < tilts) {
            const Challenger challenger(board, tilts, limits.threads, stop, budget);
            while (const std::optional<std::string> sequence = challenger.beat(witness))
                witness.push_back(worstServed(challenger, *sequence, fewest, budget));
            dropNeedless(challenger, witness);
            lookForSmaller(challenger, fewest, witness);
        }
        std::ranges::sort(witness);
        std::vector<Cell> cells(witness.size());
        std::ranges::transform(witness, cells.begin(), [&](Spot spot) { return cellOfSpot(board, spot); });
        return cells;
    });
}

}  // namespace mazestep
