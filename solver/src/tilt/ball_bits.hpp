// Sets of balls as one bit a segment. Along corridors, 64 balls then move in a few shifts.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "tilt/fingerprint.hpp"
#include "tilt/segment_graph.hpp"

namespace mazestep {

/// The words of a bit set, from its first that holds a ball to its last.
struct BallBits {
    std::size_t firstWord = 0;
    std::span<const Word> words;

    bool empty() const { return words.empty(); }
    Segment front() const {
        return static_cast<Segment>(firstWord * wordBits +
                                    static_cast<std::size_t>(std::countr_zero(words[0])));
    }
    /// Leaves out the empty words at both ends.
    BallBits trimmed() const;
    Fingerprint fingerprint() const;
};

/// Applies moves to bit sets. What it returns is valid until its second call from then.
class BitMover {
public:
    BitMover(const SegmentGraph& graph, Budget& budget);

    BallBits pack(Balls balls);
    BallBits apply(Axis axis, Move move, BallBits balls);
    /// Adds the balls after a move to `targets`, which has a bit for each segment.
    void markTargets(Axis axis, Move move, BallBits balls, Word* targets) const;
    /// Marks the segments that a move takes into `targets`, which must hold `dropped`. Both sets are
    /// untrimmed.
    void findSources(Axis axis, Move move, const Word* targets, std::span<Word> sources) const;
    /// The same as AxisSegments::isUseful.
    bool isUseful(Axis axis, Move move, BallBits balls) const;
    /// The same as AxisSegments::farthest.
    std::uint32_t farthest(Axis axis, BallBits balls) const;

private:
    /// The segments of one word that a move rotates by the same amount into the same word.
    struct Shift {
        Word mask;
        std::uint32_t targetWord;
        int rotation;
    };
    struct MoveShifts {
        /// Where each word's shifts begin. A word that would need many has none, and goes ball by ball.
        Buffer<std::uint32_t> begin;
        Buffer<Word> drops;
    };
    struct Output {
        Buffer<Word> words;
        std::size_t begin = 0;
        std::size_t end = 0;

        BallBits trimmed();
    };

    MoveShifts findShifts(std::span<const Segment> next, Budget& budget);
    Output& freshOutput();

    const SegmentGraph& graph_;
    std::pmr::vector<Shift> shifts_;
    PerAxis<std::array<MoveShifts, 4>> moves_;
    std::array<Output, 2> outputs_;
    std::size_t calls_ = 0;
};

}  // namespace mazestep
