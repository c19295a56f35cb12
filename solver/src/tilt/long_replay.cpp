#include "tilt/long_replay.hpp"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

#include "tilt/rolling.hpp"

namespace mazestep {
namespace {

Axis axisOfTilt(char tilt) {
    return tilt == 'L' || tilt == 'R' ? Axis::Horizontal : Axis::Vertical;
}

std::size_t endOfRun(std::string_view tilts, std::size_t begin) {
    std::size_t end = begin;
    while (end < tilts.size() && axisOfTilt(tilts[end]) == axisOfTilt(tilts[begin])) ++end;
    return end;
}

/// Any number of tilts along one axis do what one move does.
Move moveOfRun(std::string_view tilts) {
    const bool endsLow = tilts.back() == 'L' || tilts.back() == 'U';
    if (tilts.find_first_not_of(tilts.back()) == std::string_view::npos) return endsLow ? Low : High;
    return endsLow ? HighThenLow : LowThenHigh;
}

}  // namespace

bool LongReplay::pays(const Grid& board, std::span<const Cell> balls, std::size_t allTilts) {
    if (allTilts <= 2 * tiltsToThinOut) return false;
    std::size_t runsInRows = 0;
    for (const Word word : GridBits::of(board).free)
        runsInRows += static_cast<std::size_t>(std::popcount(word & ~(word << 1)));
    return 32 * balls.size() > runsInRows;
}

LongReplay::LongReplay(const Grid& board) try
    : board_(board),
      budget_(noLimits, {}),
      graph_(buildSegmentGraph(GridBits::of(board), GridBits::of(board).free, budget_, &labels_)),
      mover_(graph_, budget_) {
    const GridBits& bits = GridBits::of(board);
    for (const Axis axis : bothAxes) {
        cellIn_[axis].resize(graph_[axis].size());
        forEachBit(bits.free, [&](std::size_t at) { cellIn_[axis][labels_[axis][at]] = bits.cellAt(at); });
    }
} catch (const Interrupted&) {
    throw std::bad_alloc();
}

/// Goes backwards through the sequence, keeping the segments from which the rest of it drops a ball.
std::vector<bool> LongReplay::dropsEach(std::span<const Cell> balls, std::string_view sequence) const {
    std::vector<Word> draining(wordsFor(mostSegments(graph_)));
    std::vector<Word> before(draining.size());
    setBit(draining.data(), dropped);
    const std::size_t unsettledTilts = endOfRun(sequence, endOfRun(sequence, 0));
    Axis axis = Axis::Horizontal;
    while (!sequence.empty()) {
        axis = axisOfTilt(sequence.back());
        std::size_t begin = sequence.size() - 1;
        while (begin > 0 && axisOfTilt(sequence[begin - 1]) == axis) --begin;
        const Segment end =
            begin < unsettledTilts ? static_cast<Segment>(graph_[axis].size()) : graph_[axis].settledEnd;
        mover_.findSources(axis, moveOfRun(sequence.substr(begin)), draining.data(),
                           std::span(before).first(wordsFor(end)));
        draining.swap(before);
        sequence = sequence.substr(0, begin);
    }
    std::vector<bool> drops;
    drops.reserve(balls.size());
    for (const Cell ball : balls)
        drops.push_back(testBit(draining.data(), labels_[axis][GridBits::of(board_).indexOf(ball)]));
    return drops;
}

/// Segments do not say where a ball rests, so the last run of tilts is rolled on cells.
std::vector<Cell> LongReplay::ballsAfter(std::vector<Cell> balls, std::string_view sequence) const {
    if (endOfRun(sequence, 0) == sequence.size()) return rollThrough(board_, std::move(balls), sequence);
    const GridBits& bits = GridBits::of(board_);
    Axis axis = axisOfTilt(sequence.front());
    std::vector<Word> before(wordsFor(mostSegments(graph_)));
    std::vector<Word> after(before.size());
    for (const Cell ball : balls) setBit(before.data(), labels_[axis][bits.indexOf(ball)]);
    for (std::size_t run = endOfRun(sequence, 0); run < sequence.size(); run = endOfRun(sequence, 0)) {
        mover_.markTargets(axis, moveOfRun(sequence.substr(0, run)), BallBits{0, before}.trimmed(),
                           after.data());
        std::ranges::fill(before, 0);
        before.swap(after);
        axis = across(axis);
        sequence.remove_prefix(run);
    }
    balls.clear();
    forEachBit(before, [&](std::size_t segment) { balls.push_back(cellIn_[axis][segment]); });
    return rollThrough(board_, survivors(bits, std::move(balls)), sequence);
}

}  // namespace mazestep
