// A delta starts with height << 32 | width. Runs follow: layer << 63 | first << 32 | count, and then `count`
// words to XOR onto that layer from its word `first` on. Layer 0 is the free cells and layer 1 the holes.
#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "grid/grid_bits.hpp"
#include "mazestep/grid_edit.hpp"

namespace mazestep {
namespace {

constexpr Word deltaLowHalf = 0xFFFF'FFFF;

/// Keeps the top left, and fills what is new with wall.
Grid fittedTo(const Grid& grid, int height, int width) {
    if (height > 0 && grid.height() == height && grid.width() == width) return grid;
    const Block shared{.from = {},
                       .to = {},
                       .height = std::min(height, grid.height()),
                       .width = std::min(width, grid.width())};
    return assembleGrid(height, width, Tile::Wall, grid, std::array{shared});
}

/// Gives `put` each word of the runs in which two grids of one size differ.
void emitRuns(const GridBits& from, const GridBits& to, const auto& put) {
    const std::size_t origin = to.origin / wordBits;
    const std::size_t end = wordsFor(to.end());
    for (const Word layer : {Word{0}, Word{1}}) {
        const std::vector<Word>& before = layer == 0 ? from.free : from.holes;
        const std::vector<Word>& after = layer == 0 ? to.free : to.holes;
        if (before.empty() && after.empty()) continue;
        const auto difference = [&](std::size_t at) {
            return (before.empty() ? 0 : before[at]) ^ (after.empty() ? 0 : after[at]);
        };
        for (std::size_t first = origin; first < end; ++first) {
            std::size_t last = first;
            while (last < end && difference(last) != 0) ++last;
            if (last > first) put(layer << 63 | Word{first - origin} << 32 | Word{last - first});
            for (; first < last; ++first) put(difference(first));
        }
    }
}

/// A walk relies on the ring of wall, so a stored delta must not be able to open it.
bool isSoundGrid(const GridBits& bits) {
    for (int row = 0; row < bits.height; ++row)
        if (!bits.isWall(bits.indexOf({row, bits.width}))) return false;
    for (std::size_t index = bits.end(); index % wordBits != 0; ++index)
        if (!bits.isWall(index)) return false;
    for (std::size_t at = 0; at < bits.holes.size(); ++at)
        if ((bits.holes[at] & bits.free[at]) != 0) return false;
    return true;
}

void requireSoundDelta(bool isSound) {
    if (!isSound) throw std::invalid_argument("a damaged grid delta");
}

}  // namespace

GridDelta deltaBetween(const Grid& from, const Grid& to) {
    GridDelta delta{static_cast<Word>(to.height()) << 32 | static_cast<Word>(to.width())};
    if (from == to) return delta;
    const Grid base = fittedTo(from, to.height(), to.width());
    // The words are counted first, since a vector that grows would take up to three times the room.
    std::size_t size = 1;
    emitRuns(GridBits::of(base), GridBits::of(to), [&](Word) { ++size; });
    delta.reserve(size);
    emitRuns(GridBits::of(base), GridBits::of(to), [&](Word word) { delta.push_back(word); });
    return delta;
}

Grid applyDelta(const Grid& from, const GridDelta& delta) {
    requireSoundDelta(!delta.empty());
    Grid base = fittedTo(from, static_cast<int>(delta[0] >> 32), static_cast<int>(delta[0] & deltaLowHalf));
    if (delta.size() == 1) return base;
    GridBits bits = GridBits::of(base);
    for (std::size_t at = 1; at < delta.size();) {
        const Word header = delta[at++];
        const Word first = bits.origin / wordBits + (header >> 32 & deltaLowHalf >> 1);
        const Word count = header & deltaLowHalf;
        requireSoundDelta(count <= delta.size() - at && first + count <= wordsFor(bits.end()));
        std::vector<Word>& layer = header >> 63 == 0 ? bits.free : bits.holes;
        layer.resize(bits.free.size());
        for (Word word = first; word < first + count; ++word) layer[word] ^= delta[at++];
    }
    requireSoundDelta(isSoundGrid(bits));
    return std::move(bits).freeze();
}

}  // namespace mazestep
