#pragma once

#include <functional>

#include "tilt/probe.hpp"

namespace mazestep {

/// Tries to prove, depth-first and on coded sets, that balls cannot be dropped in so many tilts. For each set
/// that fails it works out which balls are to blame, and adds those to the failing sets.
/// Each thread needs its own.
class BlameSearch {
public:
    /// The tables must have failing sets. `shouldPause` is polled during a search.
    BlameSearch(const SegmentGraph& graph, SearchTables& tables, Probe& probe, Budget& budget,
                const std::function<bool()>& shouldPause);

    /// Returns a lower bound, which exceeds `tilts` only if the balls cannot drain in them. Balls that a
    /// context does not list are taken for dropped, so any other result proves nothing. The balls must be
    /// settled.
    int refute(const Position& position, int tilts);
    /// Whether the last search was cut short.
    bool isPaused() const { return isPaused_; }
    /// Counts the sets that no table could answer.
    std::size_t visits() const { return visits_; }

private:
    struct Node {
        SetCode balls;
        History history;
        int tilts;
        Axis axis;
    };
    /// A set that is being searched.
    struct Frame {
        Context::ByBit<std::uint8_t> balls;
        Context::ByBit<std::uint8_t> blamed;
        Context::ByBit<std::uint8_t> sourceOf;  ///< for each ball, the farthest that the move took there
    };
    struct Drained {
        SetCode balls;
        const Context* context;
    };
    using Bits = std::span<const std::uint8_t>;

    Blame decide(const Node& node);
    Blame search(const Node& node, const Context& context);
    std::optional<Blame> probe(const Node& node, const Context& context, Bits balls);

    const SegmentGraph& graph_;
    FailingSets& failingSets_;
    const SetCodes& codes_;
    Probe& probe_;
    const std::function<bool()>& shouldPause_;
    Pacer pacer_;
    Buffer<Frame> frames_;  ///< by the tilts left
    /// By the tilts left, the sets along the last sequence found. The caller goes on to ask about those.
    Buffer<Drained> drained_;
    Context::ByBit<Segment> segments_{};
    /// In a corridor the listed part of a set drains when the whole does not, so each try is a wasted
    /// descent.
    int partsToSkip_ = 0;
    bool isPaused_ = false;
    std::size_t visits_ = 0;
};

}  // namespace mazestep
