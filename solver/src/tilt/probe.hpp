#pragma once

#include <functional>
#include <optional>

#include "tilt/hard_balls.hpp"

namespace mazestep {

/// Says why a set does not drain in time: some of its balls need too many tilts by themselves.
struct Refutation {
    std::span<const Segment> balls;  ///< valid until the probe is asked again
    int needs = 0;
};

/// Tries to rule a set out cheaply, by an exact search on only a few of its balls. Each thread needs its own.
class Probe {
public:
    /// `shouldPause` is polled during a search.
    Probe(const SegmentGraph& graph, SearchTables& tables, const Budget& budget,
          const std::function<bool()>& shouldPause);

    /// With many tilts left a probe seldom succeeds, so each number of tilts has to earn its probes: one in
    /// five must succeed. Each set that asks earns a little, so that none is given up for good.
    bool isDue(int tilts) { return ++creditAt(tilts) >= -mostCredit; }
    /// Returns a proof that the position needs more than `tilts`, if a few of its balls give one. No proof
    /// does not mean that it drains. The balls must be settled.
    std::optional<Refutation> refute(const Position& position, int tilts);
    /// Counts the sets that no table could answer.
    std::size_t visits() const { return visits_; }

private:
    struct Node {
        FiveBalls balls;
        BallsKey key;
        int tilts;
        Axis axis;
    };
    using Children = std::array<Node, allMoves.size()>;

    static constexpr int price = 32;
    static constexpr int reward = 5 * price;
    static constexpr int mostCredit = 64 * price;

    int& creditAt(int tilts) { return credits_[static_cast<std::size_t>(tilts) % credits_.size()]; }
    int groupBound(const Node& node) const {
        return hardestGroup(graph_[node.axis], tables_, node.axis, node.balls, node.tilts);
    }
    /// Returns a lower bound, which exceeds the node's tilts only if its balls cannot drain in them.
    int search(const Node& node, int depth);
    std::span<Node> expand(const Node& node, Children& room) const;

    const SegmentGraph& graph_;
    SearchTables& tables_;
    const std::function<bool()>& shouldPause_;
    Pacer pacer_;
    bool isPaused_ = false;
    FiveBalls blamed_{};
    std::array<int, 256> credits_{};
    std::size_t visits_ = 0;
};

}  // namespace mazestep
