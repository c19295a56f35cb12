#include "tilt/depth_search.hpp"

#include <algorithm>
#include <limits>

namespace mazestep {

DepthSearch::DepthSearch(const SegmentGraph& graph, SearchTables& tables, Budget& budget,
                         const std::function<bool()>& shouldPause)
    : graph_(graph),
      tables_(tables),
      shouldPause_(shouldPause),
      mover_(graph, budget),
      probe_(graph, tables, budget, shouldPause),
      pacer_(budget),
      frames_(&budget),
      balls_(&budget) {
    if (tables.failingSets) fitsInMemory([&] { blame_.emplace(graph, tables, probe_, budget, shouldPause); });
}

DepthSearch::Outcome DepthSearch::run(const Position& start, int tilts) {
    frames_.clear();
    Segment* const room = roomFor(start.balls.size());
    std::ranges::copy(start.balls, room);
    Visit last = visit({start.axis, start.history, {room, start.balls.size()}}, tilts);
    for (; last != Visit::Drains; last = tryNextMove()) {
        if (last == Visit::Paused) return Outcome::Paused;
        if (frames_.empty()) return Outcome::Fails;
        Frame& frame = frames_.back();
        if (last == Visit::Fails) frame.needs = std::min(frame.needs, needs_ + tiltsIn(frame.lastTried()));
        if (pacer_.spend(frame.count + 16) && shouldPause_()) return Outcome::Paused;
    }
    return Outcome::Drains;
}

std::string DepthSearch::sequence() const {
    std::string word;
    for (const Frame& frame : frames_) word += spelling(frame.axis, frame.lastTried());
    return word;
}

DepthSearch::Visit DepthSearch::tryNextMove() {
    Frame& frame = frames_.back();
    Segment* const room = roomFor(frame.count);
    const Balls balls(balls_.data() + frame.begin, frame.count);
    while (frame.movesTried < allMoves.size()) {
        const Move move = dictionaryOrder[frame.axis][frame.movesTried++];
        if (!graph_[frame.axis].isUseful(move, balls)) continue;
        if (tiltsIn(move) > frame.tilts) {
            frame.needs = frame.tilts + 1;
            continue;
        }
        return visit(
            {across(frame.axis), extended(frame.history, move), mover_.apply(frame.axis, move, balls, room)},
            frame.tilts - tiltsIn(move));
    }
    needs_ = frame.needs;
    tables_.bounds.tighten(frame.key, {.atLeast = needs_});
    frames_.pop_back();
    return Visit::Fails;
}

/// The balls must be where roomFor() put them.
DepthSearch::Visit DepthSearch::visit(const Position& position, int tilts) {
    const auto [axis, history, balls] = position;
    if (balls.empty()) return Visit::Drains;
    needs_ = static_cast<int>(graph_[axis].farthest(balls));
    if (needs_ > tilts) return Visit::Fails;
    const BallsKey key(axis, balls);
    needs_ = tables_.bounds.find(key).atLeast;
    if (needs_ > tilts) return Visit::Fails;

    ++visits_;
    if (graph_[axis].areSettled(balls)) {
        needs_ = probe_.isDue(tilts) ? probe_.refute(position, tilts).value_or(Refutation{}).needs : 0;
        if (needs_ <= tilts && blame_) {
            needs_ = blame_->refute(position, tilts);
            if (blame_->isPaused()) return Visit::Paused;
        }
        if (needs_ > tilts) return Visit::Fails;
    }
    frames_.push_back({.begin = static_cast<std::size_t>(balls.data() - balls_.data()),
                       .count = balls.size(),
                       .key = key,
                       .history = history,
                       .tilts = tilts,
                       .needs = std::numeric_limits<int>::max(),
                       .axis = axis,
                       .movesTried = 0});
    return Visit::Open;
}

Segment* DepthSearch::roomFor(std::size_t count) {
    const std::size_t begin = frames_.empty() ? 0 : frames_.back().begin + frames_.back().count;
    if (balls_.size() < begin + count) balls_.resize(begin + count);
    return balls_.data() + begin;
}

}  // namespace mazestep
