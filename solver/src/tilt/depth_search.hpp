#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tilt/mover.hpp"
#include "tilt/search_tables.hpp"

namespace mazestep {

/// Decides depth-first whether balls can be dropped in so many tilts. Each thread needs its own.
/// Where they cannot, it works out which of the balls are to blame, and remembers those.
class DepthSearch {
public:
    enum class Outcome : std::uint8_t { Drains, Fails, Paused };

    /// `shouldPause` is asked now and then. What a paused search had proved stays in the tables.
    DepthSearch(const SegmentGraph& graph, SearchTables& tables, Budget& budget,
                const std::function<bool()>& shouldPause);

    Outcome run(const Position& start, int tilts);
    /// After Drains, this is the first sequence in dictionary order that fits.
    std::string sequence() const;
    /// After Fails, the balls need at least so many tilts. That can be well over the number asked.
    int needs() const { return refutation_.needs; }
    /// Counts the sets that no table could answer.
    std::size_t visits() const { return visits_; }

private:
    /// A set that is being searched, or is waiting for its turn.
    struct Node {
        BallsKey key;
        std::optional<FailingSets::Key> failingKey;
        std::size_t begin;  ///< an index into `balls_`
        std::uint32_t count;
        History history;
        int tilts;
        Axis axis;
        Move move;  ///< the one that led here
    };
    /// The children of the last frame are the last nodes.
    struct Frame {
        std::size_t node;
        std::size_t firstChild;
        std::size_t nextChild;
        std::size_t visitsBefore;
        int needs;  ///< the least that any move tried so far needs
    };
    /// A probe searches only a few hard balls of a set, in the hope of ruling the set out cheaply.
    enum class Scope : std::uint8_t { AllBalls, Probe };
    enum class Visit : std::uint8_t { Drains, Fails, Paused, Open };

    Outcome search(Scope scope, const Position& start, int tilts);
    Visit tryNextChild(Scope scope);
    Visit visit(Scope scope, std::size_t index);
    std::optional<Visit> lookUp(Scope scope, const Node& node);
    void openFrame(Scope scope, std::size_t index);
    void addNode(const Position& position, int tilts, Move move);
    void blameSources();
    void closeFrame(Scope scope);
    void popFrame();

    Position positionOf(const Node& node) const {
        return {
            .axis = node.axis, .history = node.history, .balls = {balls_.data() + node.begin, node.count}};
    }
    Segment* roomFor(std::size_t count);

    const SegmentGraph& graph_;
    SearchTables& tables_;
    const std::function<bool()>& shouldPause_;
    Mover mover_;
    Pacer pacer_;
    std::pmr::vector<Node> nodes_;
    std::pmr::vector<Frame> frames_;
    std::pmr::vector<Segment> balls_;          ///< the balls of each node in turn
    std::pmr::vector<std::uint8_t> isBlamed_;  ///< laid out like `balls_`
    Buffer<std::uint32_t> sourceOf_;
    Refutation refutation_;  ///< why the last set failed
    std::size_t visits_ = 0;
};

}  // namespace mazestep
