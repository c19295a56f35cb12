#include "tilt/long_replay.hpp"

#include "tilt/ball_bits.hpp"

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

/// Goes backwards through the sequence, keeping the segments from which the rest of it drops a ball.
std::vector<bool> dropsEach(const GridBits& bits, std::span<const Cell> balls, std::string_view sequence) {
    return withoutLimits([&](Budget& budget) {
        SegmentLabels labels;
        const SegmentGraph graph = buildSegmentGraph(bits, bits.free, budget, &labels);
        const BitMover mover(graph, budget);
        std::vector<Word> draining(wordsFor(mostSegments(graph)));
        std::vector<Word> before(draining.size());
        setBit(draining.data(), dropped);
        const std::size_t unsettledTilts = endOfRun(sequence, endOfRun(sequence, 0));
        Axis axis = Axis::Horizontal;
        while (!sequence.empty()) {
            axis = axisOfTilt(sequence.back());
            std::size_t begin = sequence.size() - 1;
            while (begin > 0 && axisOfTilt(sequence[begin - 1]) == axis) --begin;
            const Segment end =
                begin < unsettledTilts ? static_cast<Segment>(graph[axis].size()) : graph[axis].settledEnd;
            mover.findSources(axis, moveOfRun(sequence.substr(begin)), draining.data(),
                              std::span(before).first(wordsFor(end)));
            draining.swap(before);
            sequence = sequence.substr(0, begin);
        }
        std::vector<bool> drops;
        drops.reserve(balls.size());
        for (const Cell ball : balls)
            drops.push_back(testBit(draining.data(), labels[axis][bits.indexOf(ball)]));
        return drops;
    });
}

}  // namespace mazestep
