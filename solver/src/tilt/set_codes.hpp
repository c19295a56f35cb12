#pragma once

#include <array>
#include <cstdint>

#include "tilt/segment_graph.hpp"

namespace mazestep {

/// One bit for each segment that a context lists, from the farthest. The lowest bit stands for no ball.
using SetCode = std::array<Word, 3>;

/// Writes sets of settled balls in three words. That works because few segments can hold a ball in a given
/// context, which is an axis and the latest few tilts.
class SetCodes {
public:
    SetCodes(const SegmentGraph& graph, Budget& budget);

    std::size_t contexts() const { return contexts_; }
    int tiltsInContext() const { return tiltsInContext_; }
    std::uint32_t contextOf(Axis axis, History history) const {
        return static_cast<std::uint32_t>((2 * std::size_t{history} + indexOf(axis)) & (contexts_ - 1));
    }

    /// The code of the segments that `segmentOf` gives for the balls.
    template <typename SegmentOf>
    SetCode encode(std::uint32_t context, std::span<const Segment> balls, const SegmentOf& segmentOf) const {
        const std::uint8_t* const bitOf = &bitOf_[context * side_];
        // Whole words from a table stay in registers, where setting bits would go through memory.
        Word first = 0;
        Word second = 0;
        Word third = 0;
        for (const Segment ball : balls) {
            const std::size_t bit = bitOf[segmentOf(ball)];
            first |= lonelyBits[bit + 2 * wordBits];
            second |= lonelyBits[bit + wordBits];
            third |= lonelyBits[bit];
        }
        return {first & ~Word{1}, second, third};
    }

    /// Whether the context lists every ball, so that the code gives the set back.
    static bool isExact(const SetCode& code) { return !testBit(code.data(), unlisted); }
    Balls decode(std::uint32_t context, SetCode code, Segment* room) const {
        const Segment* const segmentOf = &segmentOf_[context * unlisted];
        code[0] &= ~Word{1};
        Segment* end = room;
        forEachBit(code, [&](std::size_t bit) { *end++ = segmentOf[bit]; });
        return {room, end};
    }

private:
    /// The bit of every segment that a context does not list.
    static constexpr std::size_t unlisted = 3 * wordBits - 1;
    /// The 64 words of one bit each, with 128 zeros on either side.
    static constexpr auto lonelyBits = [] {
        std::array<Word, 5 * wordBits> words{};
        for (std::size_t bit = 0; bit < wordBits; ++bit) words[2 * wordBits + bit] = Word{1} << bit;
        return words;
    }();

    std::size_t side_;
    int tiltsInContext_ = 0;
    std::size_t contexts_ = 0;
    Buffer<std::uint8_t> bitOf_;  ///< by context and segment
    Buffer<Segment> segmentOf_;   ///< by context and bit
};

}  // namespace mazestep
