#include "tilt/depth_search.hpp"

#include <algorithm>
#include <limits>

#include "tilt/hard_balls.hpp"

namespace mazestep {
namespace {

constexpr int noMoveTried = std::numeric_limits<int>::max();

/// A probe needs any sequence, not the first, so it starts with the tilt that brings the balls nearer.
std::array<Move, 4> promisingOrder(const SegmentGraph& graph, const Position& position) {
    const auto remoteness = [&](Move move) {
        std::uint64_t sum = 0;
        for (const Segment ball : position.balls) {
            const std::uint64_t distance =
                graph[across(position.axis)].distance[graph[position.axis].next[move][ball]];
            sum += distance * distance;
        }
        return sum;
    };
    return remoteness(Low) <= remoteness(High) ? allMoves : std::array{High, Low, HighThenLow, LowThenHigh};
}

}  // namespace

DepthSearch::DepthSearch(const SegmentGraph& graph, SearchTables& tables, Budget& budget,
                         const std::function<bool()>& shouldPause)
    : graph_(graph),
      tables_(tables),
      shouldPause_(shouldPause),
      mover_(graph, budget),
      pacer_(budget),
      nodes_(&budget),
      frames_(&budget),
      balls_(&budget),
      isBlamed_(&budget),
      sourceOf_(mostSegments(graph), budget),
      refutation_{.storage = {mostSegments(graph), budget}} {}

DepthSearch::Outcome DepthSearch::run(const Position& start, int tilts) {
    nodes_.clear();
    frames_.clear();
    return search(Scope::AllBalls, start, tilts);
}

std::string DepthSearch::sequence() const {
    std::string word;
    for (const Frame& frame : frames_)
        word += spelling(nodes_[frame.node].axis, nodes_[frame.nextChild - 1].move);
    return word;
}

DepthSearch::Outcome DepthSearch::search(Scope scope, const Position& start, int tilts) {
    const std::size_t base = frames_.size();
    const std::size_t root = nodes_.size();
    Segment* const room = roomFor(start.balls.size());
    std::ranges::copy(start.balls, room);
    addNode({start.axis, start.history, {room, start.balls.size()}}, tilts, Low);
    Visit last = visit(scope, root);
    for (; last == Visit::Open || (last == Visit::Fails && frames_.size() > base); last = tryNextChild(scope))
        if (last == Visit::Fails) blameSources();
    if (last == Visit::Paused) return Outcome::Paused;
    if (scope == Scope::Probe) {
        for (; frames_.size() > base; frames_.pop_back()) {
            const Node& node = nodes_[frames_.back().node];
            tables_.bounds.tighten(node.key, {.atMost = node.tilts});
        }
        nodes_.resize(root);
    }
    return last == Visit::Drains ? Outcome::Drains : Outcome::Fails;
}

DepthSearch::Visit DepthSearch::tryNextChild(Scope scope) {
    Frame& frame = frames_.back();
    if (frame.nextChild == nodes_.size()) {
        closeFrame(scope);
        return Visit::Fails;
    }
    if (pacer_.spend(nodes_[frame.node].count + 16) && shouldPause_()) return Visit::Paused;
    return visit(scope, frame.nextChild++);
}

DepthSearch::Visit DepthSearch::visit(Scope scope, std::size_t index) {
    if (const std::optional<Visit> known = lookUp(scope, nodes_[index])) return *known;
    openFrame(scope, index);
    const Position position = positionOf(nodes_[index]);
    const int tilts = nodes_[index].tilts;
    if (position.balls.size() <= hardBallCount + 1 || !graph_[position.axis].areSettled(position.balls))
        return Visit::Open;

    const HardBalls hard = pickHardBalls(tables_, position, tilts);
    const Outcome ofHardBalls = search(Scope::Probe, {position.axis, position.history, hard}, tilts);
    if (ofHardBalls == Outcome::Drains) return Visit::Open;
    if (ofHardBalls == Outcome::Paused) return Visit::Paused;
    popFrame();
    return Visit::Fails;
}

std::optional<DepthSearch::Visit> DepthSearch::lookUp(Scope scope, const Node& node) {
    if (node.count == 0) return Visit::Drains;
    const Position position = positionOf(node);
    if (findHardGroup(graph_[node.axis], tables_, position, node.tilts, refutation_)) return Visit::Fails;
    if (scope == Scope::Probe && node.count <= largestGroup(tables_, node.tilts)) return Visit::Drains;
    const BoundTable::Bounds bounds = tables_.bounds.find(node.key);
    if (scope == Scope::Probe && bounds.atMost <= node.tilts) return Visit::Drains;
    if (node.failingKey && tables_.failingSets->find(*node.failingKey, refutation_)) return Visit::Fails;
    if (bounds.atLeast <= node.tilts) return std::nullopt;
    refutation_.assign(position.balls, bounds.atLeast);
    return Visit::Fails;
}

/// All children are made at once, so that their table entries load from memory while other work goes on.
void DepthSearch::openFrame(Scope scope, std::size_t index) {
    Frame frame{.node = index,
                .firstChild = nodes_.size(),
                .nextChild = nodes_.size(),
                .visitsBefore = visits_++,
                .needs = noMoveTried};
    const Node node = nodes_[index];
    std::fill_n(isBlamed_.data() + node.begin, node.count, 0);
    for (const Move move :
         scope == Scope::Probe ? promisingOrder(graph_, positionOf(node)) : dictionaryOrder[node.axis]) {
        if (!graph_[node.axis].isUseful(move, positionOf(node).balls)) continue;
        if (tiltsIn(move) > node.tilts) {
            frame.needs = node.tilts + 1;
            continue;
        }
        Segment* const room = roomFor(node.count);
        const Balls after = mover_.apply(node.axis, move, positionOf(node).balls, room);
        addNode({across(node.axis), extended(node.history, move), after}, node.tilts - tiltsIn(move), move);
    }
    frames_.push_back(frame);
}

Segment* DepthSearch::roomFor(std::size_t count) {
    const std::size_t top = nodes_.empty() ? 0 : nodes_.back().begin + nodes_.back().count;
    if (balls_.size() < top + count) {
        balls_.resize(top + count);
        isBlamed_.resize(top + count);
    }
    return balls_.data() + top;
}

/// The balls must be where roomFor() put them.
void DepthSearch::addNode(const Position& position, int tilts, Move move) {
    nodes_.push_back({.key = {position.axis, position.balls},
                      .begin = static_cast<std::size_t>(position.balls.data() - balls_.data()),
                      .count = static_cast<std::uint32_t>(position.balls.size()),
                      .history = position.history,
                      .tilts = tilts,
                      .axis = position.axis,
                      .move = move});
    Node& node = nodes_.back();
    tables_.bounds.prefetch(node.key);
    if (!tables_.failingSets || node.count <= largestGroup(tables_, tilts) ||
        !graph_[node.axis].areSettled(position.balls))
        return;
    node.failingKey = tables_.failingSets->keyOf(position, tilts);
    if (node.failingKey) tables_.failingSets->prefetch(*node.failingKey);
}

/// For each ball that refuted the last move, blames one ball that the move took there.
/// It prefers the balls that refuted an earlier move, since the fewer are blamed, the more sets they rule
/// out.
void DepthSearch::blameSources() {
    Frame& frame = frames_.back();
    const Node& node = nodes_[frame.node];
    const Move move = nodes_[frame.nextChild - 1].move;
    const Segment* const next = graph_[node.axis].next[move].data();
    const Segment* const balls = balls_.data() + node.begin;
    std::uint8_t* const isBlamed = isBlamed_.data() + node.begin;
    std::uint32_t* const sourceOf = sourceOf_.data();
    const std::uint32_t count = node.count;
    for (std::uint32_t at = count; at-- > 0;) sourceOf[next[balls[at]]] = at;
    if (frame.needs != noMoveTried)
        for (std::uint32_t at = 0; at < count; ++at) sourceOf[next[balls[at]] * isBlamed[at]] = at;
    for (const Segment ball : refutation_.balls()) isBlamed[sourceOf[ball]] = 1;
    frame.needs = std::min(frame.needs, refutation_.needs + tiltsIn(move));
}

/// Every move has failed, so the blamed balls fail by themselves.
void DepthSearch::closeFrame(Scope scope) {
    const Frame& frame = frames_.back();
    const Node& node = nodes_[frame.node];
    const std::uint8_t* isBlamed = isBlamed_.data() + node.begin;
    Segment* const blamed = refutation_.storage.data();
    std::size_t count = 0;
    for (const Segment ball : positionOf(node).balls) {
        blamed[count] = ball;
        count += *isBlamed++;
    }
    refutation_.count = count;
    refutation_.needs = frame.needs;

    // A large set seldom comes back whole, so only a costly proof earns it a place in the table of bounds.
    constexpr std::size_t costlyVisits = 8;
    if (scope == Scope::Probe || !node.failingKey || visits_ - frame.visitsBefore >= costlyVisits)
        tables_.bounds.tighten(node.key, {.atLeast = frame.needs});
    if (node.failingKey) tables_.failingSets->add(*node.failingKey, refutation_);
    popFrame();
}

void DepthSearch::popFrame() {
    nodes_.resize(frames_.back().firstChild);
    frames_.pop_back();
}

}  // namespace mazestep
