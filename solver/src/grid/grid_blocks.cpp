#include <algorithm>
#include <stdexcept>
#include <utility>

#include "grid/grid_bits.hpp"
#include "grid/grid_size.hpp"
#include "mazestep/grid_edit.hpp"

namespace mazestep {
namespace {

/// Sets `count` bits from index `first` on. `source(done)` gives the 64 that follow the first `done`.
void putBitRange(std::vector<Word>& words, std::size_t first, std::size_t count, const auto& source) {
    for (std::size_t done = 0; done < count;) {
        const std::size_t shift = (first + done) % wordBits;
        const std::size_t taken = std::min(count - done, wordBits - shift);
        const Word mask = ~Word{0} >> (wordBits - taken) << shift;
        Word& word = words[(first + done) / wordBits];
        word = (word & ~mask) | (source(done) << shift & mask);
        done += taken;
    }
}

/// An empty set of holes reads as zeros. Any other set has a spare word after its last cell.
Word wordFromBit(const std::vector<Word>& words, std::size_t index) {
    if (words.empty()) return 0;
    const std::size_t shift = index % wordBits;
    const Word low = words[index / wordBits] >> shift;
    return shift == 0 ? low : low | words[index / wordBits + 1] << (wordBits - shift);
}

bool holdsBlock(const GridBits& bits, Cell corner, const Block& block) {
    return corner.row >= 0 && corner.column >= 0 && block.height <= bits.height - corner.row &&
           block.width <= bits.width - corner.column;
}

void copyBlock(const GridBits& source, const Block& block, GridBits& target) {
    if (block.height <= 0 || block.width <= 0) return;
    if (!holdsBlock(source, block.from, block) || !holdsBlock(target, block.to, block))
        throw std::invalid_argument("a block leaves its grid");
    const auto width = static_cast<std::size_t>(block.width);
    for (int row = 0; row < block.height; ++row) {
        const std::size_t from = source.indexOf({block.from.row + row, block.from.column});
        const std::size_t to = target.indexOf({block.to.row + row, block.to.column});
        putBitRange(target.free, to, width,
                    [&](std::size_t done) { return wordFromBit(source.free, from + done); });
        if (!target.holes.empty())
            putBitRange(target.holes, to, width,
                        [&](std::size_t done) { return wordFromBit(source.holes, from + done); });
    }
}

}  // namespace

bool hasHole(const Grid& grid) {
    return std::ranges::any_of(GridBits::of(grid).holes, [](Word word) { return word != 0; });
}

Grid assembleGrid(int height, int width, Tile fill, const Grid& source, std::span<const Block> blocks) {
    requireGridSize(height, width);
    GridBits bits(height, width);
    if (fill == Tile::Hole || hasHole(source)) bits.holes.resize(bits.free.size());
    for (int row = 0; row < height && fill != Tile::Wall; ++row)
        putBitRange(fill == Tile::Free ? bits.free : bits.holes, bits.indexOf({row, 0}),
                    static_cast<std::size_t>(width), [](std::size_t) { return ~Word{0}; });
    for (const Block& block : blocks) copyBlock(GridBits::of(source), block, bits);
    return std::move(bits).freeze();
}

}  // namespace mazestep
