#include "tilt/greedy.hpp"

#include <algorithm>
#include <utility>

#include "tilt/ball_bits.hpp"
#include "tilt/mover.hpp"

namespace mazestep {
namespace {

class GreedySearch {
public:
    GreedySearch(const SegmentGraph& graph, Budget& budget)
        : graph_(graph), budget_(budget), pacer_(budget), mover_(graph, budget), balls_(&budget) {}

    std::string run() && {
        // Along a corridor, a first tilt across it would be wasted.
        const auto farthest = [&](Axis axis) { return graph_[axis].farthest(graph_[axis].startBalls()); };
        axis_ = std::ranges::min(bothAxes, {}, farthest);
        balls_.assign(graph_[axis_].startBalls().begin(), graph_[axis_].startBalls().end());
        constexpr std::size_t tiltsAsAList = 200;
        while (!balls_.empty()) {
            if (sequence_.size() == tiltsAsAList && 32 * balls_.size() > graph_[axis_].size())
                finishWithBits();
            if (balls_.empty()) break;
            pacer_.spend(balls_.size());
            const auto [axis, move] = nextMove(balls_.front());
            balls_.resize(mover_.apply(axis, move, balls_, balls_.data()).size());
        }
        return std::move(sequence_);
    }

private:
    /// The balls of a long corridor hardly merge, and move much faster as bits.
    void finishWithBits() {
        BitMover mover(graph_, budget_);
        for (BallBits bits = mover.pack(balls_); !bits.empty();) {
            pacer_.spend(4 * bits.words.size());
            const auto [axis, move] = nextMove(bits.front());
            bits = mover.apply(axis, move, bits);
        }
        balls_.clear();
    }

    /// Adds the tilt that brings the led ball nearer. Once that ball has dropped, it leads `farthest`.
    std::pair<Axis, Move> nextMove(Segment farthest) {
        if (led_ == dropped) led_ = farthest;
        const auto& next = graph_[axis_].next;
        const Buffer<std::uint32_t>& distance = graph_[across(axis_)].distance;
        const Move move = distance[next[Low][led_]] <= distance[next[High][led_]] ? Low : High;
        led_ = next[move][led_];
        sequence_ += spelling(axis_, move);
        return {std::exchange(axis_, across(axis_)), move};
    }

    const SegmentGraph& graph_;
    Budget& budget_;
    Pacer pacer_;
    Mover mover_;
    std::pmr::vector<Segment> balls_;
    Axis axis_ = Axis::Horizontal;
    Segment led_ = dropped;
    std::string sequence_;
};

}  // namespace

std::string greedySequence(const SegmentGraph& graph, Budget& budget) {
    return GreedySearch(graph, budget).run();
}

}  // namespace mazestep
