#include "tilt/depth_search.hpp"

#include <algorithm>

#include "tilt/hard_balls.hpp"

namespace mazestep {
namespace {

/// How many balls the search at each level hands to the next.
constexpr std::array<std::size_t, 2> hardBallCounts{maxHardBalls, 5};

}  // namespace

DepthSearch::DepthSearch(const SearchSpace& space, const std::function<bool()>& shouldPause,
                         std::size_t level)
    : space_(space),
      shouldPause_(shouldPause),
      level_(level),
      inner_(level < hardBallCounts.size() ? std::make_unique<DepthSearch>(space, shouldPause, level + 1)
                                           : nullptr),
      mover_(space.graph, space.budget),
      pacer_(space.budget),
      balls_(&space.budget),
      frames_(&space.budget) {}

DepthSearch::Outcome DepthSearch::run(Axis axis, Balls balls, int tilts) {
    frames_.clear();
    Segment* room = roomAbove(balls.size());
    std::ranges::copy(balls, room);
    for (Visit last = visit(axis, {room, balls.size()}, tilts);; last = tryNextMove()) {
        if (last == Visit::Paused) return Outcome::Paused;
        if (last == Visit::Drains) break;
        if (frames_.empty()) return Outcome::Fails;
    }
    for (const Frame& frame : frames_) space_.bounds.tighten(frame.key, {.atMost = frame.tilts});
    return Outcome::Drains;
}

std::string DepthSearch::sequence() const {
    std::string word;
    for (const Frame& frame : frames_) word += spelling(frame.axis, frame.moves[frame.tried - 1U]);
    return word;
}

Segment* DepthSearch::roomAbove(std::size_t count) {
    const std::size_t top = frames_.empty() ? 0 : frames_.back().begin + frames_.back().count;
    if (balls_.size() < top + count) balls_.resize(top + count);
    return balls_.data() + top;
}

DepthSearch::Visit DepthSearch::tryNextMove() {
    Frame& frame = frames_.back();
    while (frame.tried < frame.moves.size()) {
        const Move move = frame.moves[frame.tried++];
        if (tiltsIn(move) > frame.tilts || !space_.graph[frame.axis].isUseful(move, ballsOf(frame))) continue;
        if (pacer_.spend(frame.count + 16) && shouldPause_()) return Visit::Paused;
        Segment* room = roomAbove(frame.count);
        return visit(across(frame.axis), mover_.apply(frame.axis, move, ballsOf(frame), room),
                     frame.tilts - tiltsIn(move));
    }
    space_.bounds.tighten(frame.key, {.atLeast = frame.tilts + 1});
    frames_.pop_back();
    return Visit::Fails;
}

DepthSearch::Visit DepthSearch::visit(Axis axis, Balls balls, int tilts) {
    if (balls.empty()) return Visit::Drains;
    const BallsKey key(axis, balls);
    space_.bounds.prefetch(key);
    if (someGroupNeedsMore(space_.graph, space_.groups, axis, balls, tilts)) return Visit::Fails;
    const BoundTable::Bounds known = space_.bounds.find(key);
    if (known.atLeast > tilts) return Visit::Fails;
    // An inner search may be wrong in saying Drains: that only loses a chance to prune.
    if (level_ > 0 && (known.atMost <= tilts || (balls.size() <= 3 && space_.groups.hasTriples())))
        return Visit::Drains;

    ++visits_;
    const Outcome ofHardBalls = tryHardBalls(axis, balls, tilts);
    if (ofHardBalls == Outcome::Paused) return Visit::Paused;
    if (ofHardBalls == Outcome::Fails) {
        space_.bounds.tighten(key, {.atLeast = tilts + 1});
        return Visit::Fails;
    }
    frames_.push_back({key, static_cast<std::size_t>(balls.data() - balls_.data()),
                       static_cast<std::uint32_t>(balls.size()), tilts, moveOrder(axis, balls), 0, axis});
    return Visit::Open;
}

/// A few balls meet the same sets again far more often than all do, so the table answers most such searches.
DepthSearch::Outcome DepthSearch::tryHardBalls(Axis axis, Balls balls, int tilts) {
    if (!inner_ || balls.size() <= hardBallCounts[level_] + 1 || !space_.graph[axis].areSettled(balls))
        return Outcome::Drains;
    HardBalls hard{};
    return inner_->run(axis, pickHardBalls(space_.groups, axis, balls, hardBallCounts[level_], hard), tilts);
}

std::array<Move, 4> DepthSearch::moveOrder(Axis axis, Balls balls) const {
    if (level_ == 0) return dictionaryOrder[axis];
    const auto remoteness = [&](Move move) {
        std::uint64_t sum = 0;
        for (const Segment ball : balls) {
            const std::uint64_t distance =
                space_.graph[across(axis)].distance[space_.graph[axis].next[move][ball]];
            sum += distance * distance;
        }
        return sum;
    };
    return remoteness(Low) <= remoteness(High) ? allMoves : std::array{High, Low, HighThenLow, LowThenHigh};
}

}  // namespace mazestep
