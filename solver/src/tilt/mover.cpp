#include "tilt/mover.hpp"

namespace mazestep {
namespace {

constexpr std::size_t fewBalls = 5;

Balls applyToFew(const Segment* next, Balls balls, Segment* out) {
    std::array<Segment, fewBalls> after{};
    for (std::size_t at = 0; at < balls.size(); ++at) after[at] = next[balls[at]];
    sortFive(after);
    std::size_t count = 0;
    for (std::size_t at = fewBalls - balls.size(), previous = dropped; at < fewBalls;
         previous = after[at++]) {
        out[count] = after[at];
        count += after[at] != previous ? 1 : 0;
    }
    return {out, count};
}

}  // namespace

Mover::Mover(const SegmentGraph& graph, Budget& budget)
    : graph_(graph), seen_(wordsFor(mostSegments(graph)), budget) {}

Balls Mover::apply(Axis axis, Move move, Balls balls, Segment* out) {
    const Segment* next = graph_[axis].next[move].data();
    if (balls.size() <= fewBalls) return applyToFew(next, balls, out);
    Segment* end = out;
    if (balls.size() * 8 < seen_.size()) {
        for (const Segment ball : balls)
            if (next[ball] != dropped) *end++ = next[ball];
        std::sort(out, end);
        return {out, std::unique(out, end)};
    }
    const bool settled = !balls.empty() && graph_[axis].areSettled(balls);
    const std::span seen(seen_.data(), settled ? wordsFor(graph_[across(axis)].settledEnd) : seen_.size());
    for (const Segment ball : balls) setBit(seen.data(), next[ball]);
    clearBit(seen.data(), dropped);
    forEachBit(seen, [&](std::size_t segment) { *end++ = static_cast<Segment>(segment); });
    std::ranges::fill(seen, 0);
    return {out, end};
}

}  // namespace mazestep
