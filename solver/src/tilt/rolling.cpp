// This file applies tilts to cells. The searches work on segments instead.
#include "tilt/rolling.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "grid/grid_bits.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/tilt.hpp"
#include "tilt/long_replay.hpp"

namespace mazestep {
namespace {

Heading headingOrThrow(char tilt) {
    if (const std::optional<Heading> heading = headingOfTilt(tilt)) return *heading;
    throw std::invalid_argument("a tilt is one of L, R, U and D");
}

}  // namespace

std::vector<Cell> survivors(const GridBits& bits, std::vector<Cell> ends) {
    std::erase_if(ends, [&](Cell end) { return !bits.isFree(bits.indexOf(end)); });
    if (ends.size() * 16 < bits.free.size()) {
        std::ranges::sort(ends);
        ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
        return ends;
    }
    std::vector<Word> set(bits.free.size());
    for (const Cell end : ends) setBit(set.data(), bits.indexOf(end));
    return bits.cellsOf(set);
}

std::vector<Cell> startCells(const Grid& board) {
    const GridBits& bits = GridBits::of(board);
    return bits.cellsOf(bits.free);
}

std::vector<Cell> rollBalls(const Grid& board, std::span<const Cell> balls, char tilt) {
    const Heading heading = headingOrThrow(tilt);
    const GridBits& bits = GridBits::of(board);
    const std::size_t step = indexStep(heading, bits.stride);
    const bool vertical = heading == Heading::North || heading == Heading::South;
    const bool inOrder = heading == Heading::North || heading == Heading::West;

    // The front ball of each line rolls first, and one that reaches its start ends where it did.
    // So no cell is crossed twice. A few balls on a wide board share one leader, which is cheaper to set up.
    struct Leader {
        std::size_t start = 0;
        Cell end;
    };
    const bool byColumn = vertical && 8 * balls.size() >= static_cast<std::size_t>(board.width());
    std::vector<Leader> leaders(byColumn ? static_cast<std::size_t>(board.width()) : 1);
    std::vector<Cell> ends(balls.size());
    for (std::size_t count = 0; count < balls.size(); ++count) {
        const std::size_t ball = inOrder ? count : balls.size() - 1 - count;
        if (!board.contains(balls[ball])) throw std::invalid_argument("a ball is outside the board");
        Leader& leader = leaders[byColumn ? static_cast<std::size_t>(balls[ball].column) : 0];
        const std::size_t start = bits.indexOf(balls[ball]);
        std::size_t at = start;
        while (at != leader.start && bits.isFree(at + step)) at += step;
        if (at != leader.start) leader.end = bits.cellAt(bits.isHole(at + step) ? at + step : at);
        leader.start = start;
        ends[ball] = leader.end;
    }
    return ends;
}

std::vector<Cell> rollThrough(const Grid& board, std::vector<Cell> balls, std::string_view sequence) {
    char previous = 0;
    for (const char tilt : sequence) {
        headingOrThrow(tilt);
        if (tilt != previous && !balls.empty())
            balls = survivors(GridBits::of(board), rollBalls(board, balls, tilt));
        previous = tilt;
    }
    return balls;
}

std::vector<Cell> ballsAfter(const Grid& board, std::vector<Cell> balls, std::string_view sequence) {
    const std::string_view first = sequence.substr(0, LongReplay::tiltsToThinOut);
    const std::string_view rest = sequence.substr(first.size());
    balls = rollThrough(board, std::move(balls), first);
    if (!LongReplay::pays(board, balls, sequence.size())) return rollThrough(board, std::move(balls), rest);
    for (const char tilt : rest) headingOrThrow(tilt);
    return LongReplay(board).ballsAfter(std::move(balls), rest);
}

namespace {

constexpr std::uint32_t noRoot = ~std::uint32_t{0};

/// The starts whose tree of merges ends in a ball that is still on the board.
std::vector<Cell> startsWithRoots(const std::vector<Cell>& starts, std::vector<std::uint32_t>& mergedInto) {
    std::vector<Cell> undrained;
    for (std::uint32_t start = 0; start < starts.size(); ++start) {
        std::uint32_t root = start;
        while (root != noRoot && mergedInto[root] != root) root = mergedInto[root];
        for (std::uint32_t node = start; node != root;) node = std::exchange(mergedInto[node], root);
        if (root != noRoot) undrained.push_back(starts[start]);
    }
    return undrained;
}

}  // namespace

std::vector<Cell> undrainedStarts(const Grid& board, std::string_view sequence) {
    std::vector<Cell> balls = startCells(board);
    for (const char tilt : sequence) headingOrThrow(tilt);
    if (sequence.size() <= 2 * LongReplay::tiltsToThinOut && ballsAfter(board, balls, sequence).empty())
        return {};

    // Merged balls form a tree; a start is undrained if its root is still on the board.
    const GridBits& bits = GridBits::of(board);
    const std::vector<Cell> starts = balls;
    std::vector<std::uint32_t> mergedInto(starts.size());
    std::vector<std::uint32_t> roots(starts.size());
    for (std::uint32_t start = 0; start < starts.size(); ++start) mergedInto[start] = roots[start] = start;
    std::vector<std::uint32_t> rootAt(bits.end(), noRoot);
    for (std::size_t step = 0; step < sequence.size() && !balls.empty(); ++step) {
        if (step == LongReplay::tiltsToThinOut && LongReplay::pays(board, balls, sequence.size())) {
            const std::vector<bool> drops = LongReplay(board).dropsEach(balls, sequence.substr(step));
            for (std::size_t ball = 0; ball < balls.size(); ++ball)
                if (drops[ball]) mergedInto[roots[ball]] = noRoot;
            break;
        }
        const std::vector<Cell> ends = rollBalls(board, balls, sequence[step]);
        for (std::size_t ball = 0; ball < ends.size(); ++ball) {
            const std::size_t index = bits.indexOf(ends[ball]);
            if (bits.isFree(index) && rootAt[index] == noRoot) rootAt[index] = roots[ball];
            mergedInto[roots[ball]] = rootAt[index];
        }
        balls = survivors(bits, ends);
        roots.clear();
        for (const Cell ball : balls) roots.push_back(std::exchange(rootAt[bits.indexOf(ball)], noRoot));
    }

    return startsWithRoots(starts, mergedInto);
}

}  // namespace mazestep
