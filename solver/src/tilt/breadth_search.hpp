#pragma once

#include <cstdint>
#include <deque>
#include <memory_resource>
#include <string>
#include <vector>

#include "tilt/ball_bits.hpp"
#include "tilt/fingerprint_set.hpp"
#include "tilt/knowledge.hpp"

namespace mazestep {

/// Searches all sets of balls breadth-first, in dictionary order. It suits boards with few such sets.
class BreadthSearch {
public:
    BreadthSearch(const SegmentGraph& graph, Budget& budget);

    /// Goes one tilt deeper, and adds what that proves to `known`. Returns whether the search is over.
    /// It drops each set that cannot drain within `mostTilts`, which must never rise.
    bool advance(std::uint64_t mostTilts, Knowledge& known);
    /// Counts the sets at the present depth, with their repeats.
    std::size_t width() const { return layer_.nodes.size(); }

private:
    struct Step {
        std::uint32_t parent;  ///< an index into the trail
        Move move;
        Axis nextAxis;
    };
    struct Node {
        Fingerprint key;
        Step step;
        bool isHalfway;  ///< a move of two tilts waits here for one layer
        std::uint32_t firstWord;
        std::uint32_t wordCount;
    };
    struct Layer {
        explicit Layer(Budget& budget) : nodes(&budget), words(&budget) {}
        std::pmr::vector<Node> nodes;
        std::pmr::vector<Word> words;  ///< the balls of each node in turn
    };

    bool expand(Step step, BallBits balls, std::uint64_t mostTilts);
    /// Returns whether the step ends a sequence.
    bool reach(Step step, BallBits balls);
    void keep(Step step, BallBits balls, bool isHalfway);

    Pacer pacer_;
    BitMover mover_;
    Layer layer_;
    Layer nextLayer_;
    std::pmr::deque<Step> trail_;
    FingerprintSet seen_;
    std::size_t depth_ = 0;
    std::string sequence_;
};

}  // namespace mazestep
