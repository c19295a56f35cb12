#pragma once

#include <functional>
#include <memory>
#include <string>

#include "tilt/bound_table.hpp"
#include "tilt/group_distances.hpp"

namespace mazestep {

/// What all the threads of a search share.
struct SearchSpace {
    const SegmentGraph& graph;
    const GroupDistances& groups;
    BoundTable& bounds;
    Budget& budget;
};

/// Depth-first: can these balls be dropped in so many tilts? Each thread needs its own.
class DepthSearch {
public:
    enum class Outcome : std::uint8_t { Drains, Fails, Paused };

    /// `shouldPause` is asked now and then. What a paused search had proved stays in the bound table.
    DepthSearch(const SearchSpace& space, const std::function<bool()>& shouldPause, std::size_t level = 0);

    Outcome run(Axis axis, Balls balls, int tilts);
    /// After Drains: the first sequence in dictionary order that fits.
    std::string sequence() const;
    /// The sets visited so far.
    std::size_t visits() const { return visits_ + (inner_ ? inner_->visits() : 0); }

private:
    struct Frame {
        BallsKey key;
        std::size_t begin;  ///< in `balls_`
        std::uint32_t count;
        int tilts;
        std::array<Move, 4> moves;
        std::uint8_t tried;
        Axis axis;
    };
    enum class Visit : std::uint8_t { Drains, Fails, Paused, Open };

    Balls ballsOf(const Frame& frame) const { return {balls_.data() + frame.begin, frame.count}; }
    Segment* roomAbove(std::size_t count);
    Visit visit(Axis axis, Balls balls, int tilts);
    Outcome tryHardBalls(Axis axis, Balls balls, int tilts);
    std::array<Move, 4> moveOrder(Axis axis, Balls balls) const;
    Visit tryNextMove();

    SearchSpace space_;
    const std::function<bool()>& shouldPause_;
    std::size_t level_;  ///< 0 searches all balls; the inner ones search a few, only to rule sets out
    std::unique_ptr<DepthSearch> inner_;
    Mover mover_;
    Pacer pacer_;
    std::pmr::vector<Segment> balls_;
    std::pmr::vector<Frame> frames_;
    std::size_t visits_ = 0;
};

}  // namespace mazestep
