#include <utility>

#include "grid/grid_bits.hpp"
#include "grid/grid_size.hpp"
#include "mazestep/grid_edit.hpp"
#include "mazestep/maze.hpp"

namespace mazestep {
namespace {

GridBits drawBits(int height, int width, const std::function<Tile(Cell)>& tileAt) {
    requireGridSize(height, width);
    GridBits bits(height, width);
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const std::size_t index = bits.indexOf({row, column});
            const Tile tile = tileAt({row, column});
            // Walls are often random, so a branch on them would be mispredicted.
            bits.free[index / wordBits] |= Word{tile == Tile::Free} << (index % wordBits);
            if (tile == Tile::Hole) bits.set(index, tile);
        }
    }
    return bits;
}

}  // namespace

GridBits::GridBits(int rows, int columns)
    : height(rows),
      width(columns),
      stride(static_cast<std::size_t>(columns) + 1),
      origin(wordsFor(stride) * wordBits),
      free(wordsFor(end() + stride) + 1) {}

Grid GridBits::freeze() && {
    return Grid(std::make_shared<const GridBits>(std::move(*this)));
}

std::vector<Cell> GridBits::cellsOf(std::span<const Word> set) const {
    std::vector<Cell> cells;
    forEachBit(set, [&](std::size_t index) { cells.push_back(cellAt(index)); });
    return cells;
}

void GridBits::set(std::size_t index, Tile tile) {
    if (tile == Tile::Hole && holes.empty()) holes.resize(free.size());
    (tile == Tile::Free ? setBit : clearBit)(free.data(), index);
    if (!holes.empty()) (tile == Tile::Hole ? setBit : clearBit)(holes.data(), index);
}

Grid::Grid() : Grid(GridBits(0, 0).freeze()) {}

Grid::Grid(int height, int width, const std::function<Tile(Cell)>& tileAt)
    : Grid(drawBits(height, width, tileAt).freeze()) {}

Grid::Grid(std::shared_ptr<const GridBits> bits)
    : bits_(std::move(bits)), height_(bits_->height), width_(bits_->width) {}

Tile Grid::at(Cell cell) const {
    if (!contains(cell)) return Tile::Wall;
    const std::size_t index = bits_->indexOf(cell);
    if (bits_->isFree(index)) return Tile::Free;
    return bits_->isHole(index) ? Tile::Hole : Tile::Wall;
}

void Grid::copyRow(int row, std::span<Tile> tiles) const {
    const std::size_t start = bits_->indexOf({row, 0});
    const Word* free = bits_->free.data();
    for (std::size_t column = 0; column < tiles.size(); ++column)
        tiles[column] = testBit(free, start + column) ? Tile::Free : Tile::Wall;
    if (bits_->holes.empty()) return;
    for (std::size_t column = 0; column < tiles.size(); ++column)
        if (bits_->isHole(start + column)) tiles[column] = Tile::Hole;
}

Grid Grid::with(std::span<const Cell> cells, Tile tile) const {
    GridBits bits = *bits_;
    for (const Cell cell : cells)
        if (contains(cell)) bits.set(bits.indexOf(cell), tile);
    return std::move(bits).freeze();
}

bool operator==(const Grid& left, const Grid& right) {
    const GridBits& a = *left.bits_;
    const GridBits& b = *right.bits_;
    return &a == &b || (a.height == b.height && a.width == b.width && a.free == b.free &&
                        (a.holes == b.holes || (!hasHole(left) && !hasHole(right))));
}

}  // namespace mazestep
