#pragma once

#include <array>
#include <cstdint>

#include "tilt/segment_graph.hpp"

namespace mazestep {

/// One bit for each segment that a context lists, from the farthest. The lowest bit stands for no ball.
using SetCode = std::array<Word, 3>;
inline constexpr std::size_t bitsInCode = 3 * wordBits;

constexpr bool isEmpty(const SetCode& code) {
    return (code[0] | code[1] | code[2]) == 0;
}

constexpr SetCode without(const SetCode& code, const SetCode& others) {
    return {code[0] & ~others[0], code[1] & ~others[1], code[2] & ~others[2]};
}

/// Gathers bits. Whole words from a table stay in registers, where setting a bit would go through memory.
class CodeBuilder {
public:
    void add(std::size_t bit) {
        first_ |= lonelyBits[bit + 2 * wordBits];
        second_ |= lonelyBits[bit + wordBits];
        third_ |= lonelyBits[bit];
    }
    SetCode code() const { return {first_ & ~Word{1}, second_, third_}; }

private:
    /// The 64 words of one bit each, with 128 zeros on either side.
    static constexpr auto lonelyBits = [] {
        std::array<Word, 5 * wordBits> words{};
        for (std::size_t bit = 0; bit < wordBits; ++bit) words[2 * wordBits + bit] = Word{1} << bit;
        return words;
    }();

    Word first_ = 0;
    Word second_ = 0;
    Word third_ = 0;
};

/// The segments that can hold a ball after an axis and the latest few tilts, and what each move does to them.
struct Context {
    template <typename T>
    using ByBit = std::array<T, bitsInCode>;

    /// By move, the ball's bit in the context that follows. It is 0 if the ball drops or is not listed there.
    std::array<ByBit<std::uint8_t>, allMoves.size()> next;
    ByBit<Segment> segments;
    /// How much more remote Low leaves the ball than High does.
    ByBit<std::int32_t> leaning;
    /// By reversal, the balls that it drops and its second tilt alone would not.
    std::array<SetCode, 2> droppedByReversal;
    std::uint32_t bits;  ///< how many are in use

    /// If so, the nearest segments may not be listed.
    bool isFull() const { return bits == bitsInCode; }
    /// Gives 0 for a segment that is not listed.
    std::size_t bitOf(Segment segment) const;
    /// Leaves out the balls that are not listed.
    SetCode encode(std::span<const Segment> balls) const;
    bool isUseful(Move move, const SetCode& balls) const {
        return tiltsIn(move) == 1 || without(balls, droppedByReversal[move - LowThenHigh]) != balls;
    }
};

/// Writes sets of settled balls in three words. That works because few segments can hold a ball in a given
/// context, which is an axis and the latest few tilts.
class SetCodes {
public:
    SetCodes(const SegmentGraph& graph, Budget& budget);

    std::size_t contexts() const { return contexts_.size(); }
    int tiltsInContext() const { return tiltsInContext_; }
    std::size_t numberOf(Axis axis, History history) const {
        return (2 * std::size_t{history} + indexOf(axis)) & (contexts_.size() - 1);
    }
    const Context& contextOf(Axis axis, History history) const { return contexts_[numberOf(axis, history)]; }

private:
    void link(const SegmentGraph& graph, Axis axis, History history, Move move);

    int tiltsInContext_ = 0;
    Buffer<Context> contexts_;
};

}  // namespace mazestep
