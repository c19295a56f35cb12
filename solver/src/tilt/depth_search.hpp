#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tilt/mover.hpp"
#include "tilt/probe.hpp"

namespace mazestep {

/// Decides depth-first whether balls can be dropped in so many tilts. Each thread needs its own.
/// Where they cannot, it works out which of the balls are to blame, and remembers those.
class DepthSearch {
public:
    enum class Outcome : std::uint8_t { Drains, Fails, Paused };
    enum class Order : std::uint8_t { Promising, Dictionary };

    /// `shouldPause` is asked now and then. What a paused search had proved stays in the tables.
    DepthSearch(const SegmentGraph& graph, SearchTables& tables, Budget& budget,
                const std::function<bool()>& shouldPause);

    Outcome run(const Position& start, int tilts, Order order);
    /// After Drains, this is the first sequence in the order asked for that fits.
    std::string sequence() const;
    /// After Fails, the balls need at least so many tilts. That can be well over the number asked.
    int needs() const { return refutation_.needs; }
    /// Counts the sets that no table could answer.
    std::size_t visits() const { return visits_ + probe_.visits(); }

private:
    struct Child {
        Move move;
        bool hasKey;
        FailingSets::Key key;
    };
    /// A set that is being searched.
    struct Frame {
        std::size_t begin;  ///< an index into `balls_` and `blamed_`
        std::uint32_t count;
        std::uint32_t blamedCount;
        History history;
        int tilts;
        int needs;  ///< the least that any move tried so far needs
        Axis axis;
        std::uint8_t childCount;
        std::uint8_t nextChild;
        std::optional<BallsKey> wholeKey;  ///< for a set that the failing sets may not be able to keep
        std::array<Child, allMoves.size()> children;

        const Child& lastTried() const { return children[nextChild - 1U]; }
    };
    enum class Visit : std::uint8_t { Drains, Fails, Open };

    Visit tryNextChild();
    Visit visit(const Position& position, int tilts, bool hasExactKey);
    void openFrame(const Position& position, int tilts, const std::optional<BallsKey>& wholeKey);
    bool isProbedOut(const Position& position, int tilts);
    void blameSources();
    void closeFrame();
    void keepRefutation();

    Position positionOf(const Frame& frame) const {
        return {frame.axis, frame.history, {balls_.data() + frame.begin, frame.count}};
    }
    Frame& top() { return frames_[depth_ - 1]; }
    Segment* roomFor(std::size_t count);

    const SegmentGraph& graph_;
    SearchTables& tables_;
    const std::function<bool()>& shouldPause_;
    Mover mover_;
    Probe probe_;
    Pacer pacer_;
    Order order_ = Order::Promising;
    std::pmr::vector<Frame> frames_;  ///< those past `depth_` wait to be used again
    std::size_t depth_ = 0;
    std::pmr::vector<Segment> balls_;   ///< the balls of each frame in turn
    std::pmr::vector<Segment> blamed_;  ///< laid out like `balls_`
    Buffer<Segment> sourceOf_;
    std::array<int, 256> probeCredit_{};  ///< by the tilts left
    Refutation refutation_;               ///< why the last set failed
    std::size_t visits_ = 0;
};

}  // namespace mazestep
