#include "tilt/probe.hpp"

#include <algorithm>

#include "tilt/mover.hpp"

namespace mazestep {

Probe::Probe(const SegmentGraph& graph, SearchTables& tables, const Budget& budget,
             const std::function<bool()>& shouldPause)
    : graph_(graph), tables_(tables), shouldPause_(shouldPause), pacer_(budget) {}

std::optional<Refutation> Probe::refute(const Position& position, int tilts) {
    isPaused_ = false;
    const FiveBalls balls = pickHardBalls(tables_, position, tilts);
    Node root{.balls = balls, .key = {position.axis, balls}, .tilts = tilts, .axis = position.axis};
    tables_.bounds.prefetch(root.key);
    int needs = groupBound(root);
    if (needs > tilts) {
        // Only the group is to blame.
        for (std::size_t at = balls.size(); at-- > 0;) {
            root.balls[at] = dropped;
            if (groupBound(root) < needs) root.balls[at] = balls[at];
        }
    } else {
        needs = search(root, 0);
    }
    creditAt(tilts) = std::min(creditAt(tilts) - price + (needs > tilts ? reward : 0), mostCredit);
    if (needs <= tilts) return std::nullopt;
    return Refutation{{blamed_.begin(), std::ranges::remove_copy(root.balls, blamed_.begin(), dropped).out},
                      needs};
}

/// No group of the node's balls is too hard.
int Probe::search(const Node& node, int depth) {
    constexpr int deepest = 256;  // Any thread's stack holds so many calls.
    const bool isOneGroup = node.balls[node.balls.size() - 1 - largestGroup(tables_, node.tilts)] == dropped;
    if (isOneGroup || depth == deepest) return 0;
    const BoundTable::Bounds bounds = tables_.bounds.find(node.key);
    if (bounds.atLeast > node.tilts || bounds.atMost <= node.tilts) return bounds.atLeast;
    isPaused_ = isPaused_ || (pacer_.spend(16) && shouldPause_());
    if (isPaused_) return 0;
    ++visits_;

    Children room;
    std::array<const Node*, allMoves.size()> open{};
    std::size_t openCount = 0;
    int excess = BoundTable::unbounded;
    for (const Node& child : expand(node, room)) {
        const int over = groupBound(child) - child.tilts;
        excess = over > 0 ? std::min(excess, over) : excess;
        open[openCount] = &child;
        openCount += over > 0 ? 0 : 1;
    }
    // Any sequence ends the probe, so it starts with the tilt that leaves the balls nearer.
    const auto remoteness = [&](const Node& child) { return graph_[child.axis].remoteness(child.balls); };
    if (openCount >= 2 && remoteness(*open[1]) < remoteness(*open[0])) std::swap(open[0], open[1]);
    for (const Node* child : std::span(open).first(openCount)) {
        excess = std::min(excess, search(*child, depth + 1) - child->tilts);
        if (excess > 0) continue;
        if (!isPaused_) tables_.bounds.tighten(node.key, {.atMost = node.tilts});
        return 0;
    }
    tables_.bounds.tighten(node.key, {.atLeast = node.tilts + excess});
    return node.tilts + excess;
}

std::span<Probe::Node> Probe::expand(const Node& node, Children& room) const {
    const AxisSegments& segments = graph_[node.axis];
    const bool touchesHole = segments.distance[node.balls.back()] == 1;
    std::size_t count = 0;
    for (const Move move : std::span(allMoves).first(touchesHole ? 4 : 2)) {
        if (touchesHole && !segments.isUseful(move, node.balls)) continue;
        Node& child = room[count++];
        child.axis = across(node.axis);
        child.balls = moved(segments.next[move].data(), node.balls);
        child.key = {child.axis, child.balls};
        child.tilts = node.tilts - tiltsIn(move);
        tables_.bounds.prefetch(child.key);
    }
    return {room.data(), count};
}

}  // namespace mazestep
