#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "mazestep/compass.hpp"
#include "mazestep/maze.hpp"

namespace mazestep {

using Word = std::uint64_t;
inline constexpr std::size_t wordBits = 64;

constexpr std::size_t wordsFor(std::size_t bits) {
    return (bits + wordBits - 1) / wordBits;
}
constexpr bool testBit(const Word* words, std::size_t index) {
    return ((words[index / wordBits] >> (index % wordBits)) & 1) != 0;
}
constexpr void setBit(Word* words, std::size_t index) {
    words[index / wordBits] |= Word{1} << (index % wordBits);
}
constexpr void clearBit(Word* words, std::size_t index) {
    words[index / wordBits] &= ~(Word{1} << (index % wordBits));
}

/// Visits the index of each set bit, in order.
template <typename Visit>
constexpr void forEachBit(std::span<const Word> words, const Visit& visit) {
    for (std::size_t word = 0; word < words.size(); ++word)
        for (Word rest = words[word]; rest != 0; rest &= rest - 1)
            visit(word * wordBits + static_cast<std::size_t>(std::countr_zero(rest)));
}

/// What one move adds to a bit index. Unsigned wrap-around does the subtraction.
constexpr std::size_t indexStep(Heading heading, std::size_t stride) {
    return std::array<std::size_t, 4>{0 - stride, 1, stride, 0 - std::size_t{1}}[indexOf(heading)];
}

/// A grid as one bit a cell, ringed by wall so that a walk needs no bounds check.
/// Rows are width + 1 apart, like the bytes of a clean file, whose line ends become the side walls.
struct GridBits {
    /// All wall.
    GridBits(int rows, int columns);

    static const GridBits& of(const Grid& grid) { return *grid.bits_; }
    Grid freeze() &&;

    std::size_t indexOf(Cell cell) const {
        return origin + static_cast<std::size_t>(cell.row) * stride + static_cast<std::size_t>(cell.column);
    }
    Cell cellAt(std::size_t index) const {
        const auto offset = static_cast<std::uint32_t>(index - origin);
        const auto pitch = static_cast<std::uint32_t>(stride);
        return {static_cast<int>(offset / pitch), static_cast<int>(offset % pitch)};
    }
    /// One past the last cell's index.
    std::size_t end() const { return indexOf({height, 0}); }
    bool isFree(std::size_t index) const { return testBit(free.data(), index); }
    bool isHole(std::size_t index) const { return !holes.empty() && testBit(holes.data(), index); }
    bool isWall(std::size_t index) const { return !isFree(index) && !isHole(index); }
    /// The cells of a set that is laid out like `free`, in reading order.
    std::vector<Cell> cellsOf(std::span<const Word> set) const;
    void set(std::size_t index, Tile tile);

    int height;
    int width;
    std::size_t stride;
    std::size_t origin;  ///< the first cell's index, at the start of a word
    std::vector<Word> free;
    std::vector<Word> holes;  ///< empty until there is one
};

}  // namespace mazestep
