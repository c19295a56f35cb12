#pragma once

#include <cstdint>
#include <deque>
#include <memory_resource>
#include <string>
#include <vector>

#include "tilt/ball_bits.hpp"
#include "tilt/fingerprint.hpp"

namespace mazestep {

/// Breadth-first over all sets of balls, in dictionary order. It suits boards with few such sets.
class BreadthSearch {
public:
    enum class Outcome : std::uint8_t { Drains, Exhausted, Unfinished };

    BreadthSearch(const SegmentGraph& graph, Budget& budget);

    /// Goes one tilt deeper. It drops each set that cannot drain within `mostTilts`, which must never rise.
    Outcome advance(std::uint64_t mostTilts);
    /// After Drains, this is the first shortest sequence.
    const std::string& sequence() const { return sequence_; }
    /// The sets in hand are so many tilts from the start.
    std::size_t depth() const { return depth_; }
    std::size_t width() const { return layer_.nodes.size(); }

private:
    struct Step {
        std::uint32_t parent;  ///< an index into the trail
        Move move;
        Axis nextAxis;
    };
    struct Node {
        Step step;
        bool isHalfway;  ///< a move of two tilts waits here for one layer
        std::uint32_t firstWord;
        std::uint32_t wordCount;
    };
    struct Layer {
        explicit Layer(Budget& budget) : nodes(&budget), words(&budget) {}
        std::pmr::vector<Node> nodes;
        std::pmr::vector<Word> words;  ///< those of each node in turn
    };

    bool expand(Step step, BallBits balls, std::uint64_t mostTilts);
    /// Returns whether the step ends a sequence.
    bool reach(Step step, BallBits balls);
    void keep(Step step, BallBits balls, bool isHalfway);
    bool isNew(Axis axis, BallBits balls);
    Fingerprint& slotOf(Fingerprint key);

    Budget& budget_;
    Pacer pacer_;
    BitMover mover_;
    Layer layer_;
    Layer nextLayer_;
    std::pmr::deque<Step> trail_;
    Buffer<Fingerprint> seen_;
    std::size_t seenCount_ = 0;
    std::size_t depth_ = 0;
    std::string sequence_;
};

}  // namespace mazestep
