#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tilt/blame_search.hpp"
#include "tilt/mover.hpp"

namespace mazestep {

/// Decides depth-first whether balls can be dropped in so many tilts. Each thread needs its own.
/// Once there are failing sets, a BlameSearch rules out nearly all that fails, and this only follows the
/// rest.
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
    int needs() const { return needs_; }
    /// Counts the sets that no table could answer.
    std::size_t visits() const { return visits_ + probe_.visits() + (blame_ ? blame_->visits() : 0); }
    /// How many sets deserve a place in the table of bounds. A probe's are cheap to prove again.
    std::size_t boundsWorthKeeping() const { return visits_ + probe_.visits() / 4; }

private:
    /// A set that is being searched.
    struct Frame {
        std::size_t begin;  ///< an index into `balls_`
        std::size_t count;
        BallsKey key;
        History history;
        int tilts;
        int needs;  ///< the least that any move tried so far needs
        Axis axis;
        std::uint8_t movesTried;

        Move lastTried() const { return dictionaryOrder[axis][movesTried - 1U]; }
    };
    enum class Visit : std::uint8_t { Drains, Fails, Open, Paused };

    Visit tryNextMove();
    Visit visit(const Position& position, int tilts);
    Segment* roomFor(std::size_t count);

    const SegmentGraph& graph_;
    SearchTables& tables_;
    const std::function<bool()>& shouldPause_;
    Mover mover_;
    Probe probe_;
    std::optional<BlameSearch> blame_;
    Pacer pacer_;
    std::pmr::vector<Frame> frames_;
    std::pmr::vector<Segment> balls_;  ///< the balls of each frame in turn
    int needs_ = 0;                    ///< of the last set that failed
    std::size_t visits_ = 0;
};

}  // namespace mazestep
