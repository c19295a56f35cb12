// The moves of the searches. They take the two axes in turn.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace mazestep {

enum class Axis : std::uint8_t { Horizontal, Vertical };
inline constexpr std::array bothAxes{Axis::Horizontal, Axis::Vertical};

constexpr std::size_t indexOf(Axis axis) {
    return static_cast<std::size_t>(axis);
}

constexpr Axis across(Axis axis) {
    return static_cast<Axis>(indexOf(axis) ^ 1);
}

template <typename T>
struct PerAxis {
    std::array<T, 2> items;

    constexpr T& operator[](Axis axis) { return items[indexOf(axis)]; }
    constexpr const T& operator[](Axis axis) const { return items[indexOf(axis)]; }
};

/// All that is worth doing along one axis is one tilt, or one and then its opposite. Low is L or U.
enum Move : std::uint8_t { Low, High, LowThenHigh, HighThenLow };
inline constexpr std::array allMoves{Low, High, LowThenHigh, HighThenLow};

constexpr int tiltsIn(Move move) {
    return move < LowThenHigh ? 1 : 2;
}

constexpr Move secondTiltOf(Move reversal) {
    return reversal == LowThenHigh ? High : Low;
}

/// The last tilt of each of the latest moves, with 1 for High. The newest is the lowest bit.
using History = std::uint32_t;

constexpr History extended(History history, Move move) {
    return 2 * history + (move == High || move == LowThenHigh ? 1 : 0);
}

constexpr std::string_view spelling(Axis axis, Move move) {
    constexpr std::array<std::array<std::string_view, 4>, 2> words{
        {{"L", "R", "LR", "RL"}, {"U", "D", "UD", "DU"}}};
    return words[indexOf(axis)][move];
}

/// The order of the sequences that start with each move: LR.. comes before LU.., but UL.. before UD..
inline constexpr PerAxis<std::array<Move, 4>> dictionaryOrder{
    {{{LowThenHigh, Low, HighThenLow, High}, {Low, LowThenHigh, High, HighThenLow}}}};

}  // namespace mazestep
