#include "session/edit/edits.hpp"

#include <array>
#include <cstdlib>

#include "mazestep/compass.hpp"

namespace mazestep {
namespace {

bool isClosed(const Grid& grid, Cell first, Heading along) {
    for (Cell cell = first; grid.contains(cell); cell = ahead(cell, along))
        if (grid.at(cell) == Tile::Free) return false;
    return true;
}

/// One direction of a resize.
struct Stretch {
    int before;
    int after;
    bool opensWithBorder;
    bool endsWithBorder;

    /// The old index, or -1 for a new row or column.
    int source(int index) const {
        if (endsWithBorder && index == after - 1) return before - 1;
        return index < before - (endsWithBorder ? 1 : 0) ? index : -1;
    }
    bool isBorder(int index) const {
        return (opensWithBorder && index == 0) || (endsWithBorder && index == after - 1);
    }
};

}  // namespace

Stroke tileStroke(Tile tile) {
    return
        [tile](const Maze& maze, Cell from, Cell to) { return painted(maze, cellsBetween(from, to), tile); };
}

Stroke togglingStroke(const Maze& maze, Cell start, Tile tile) {
    return tileStroke(maze.grid.at(start) == tile ? Tile::Free : tile);
}

Maze painted(const Maze& maze, std::vector<Cell> cells, Tile tile) {
    if (maze.robot) std::erase(cells, maze.robot->cell);
    return {maze.grid.with(cells, tile), maze.robot, maze.moves};
}

Maze resized(const Maze& maze, int height, int width, bool keepsBorder) {
    const Grid& old = maze.grid;
    const bool hasBorders = keepsBorder && old.height() > 1 && old.width() > 1;
    const Stretch rows{old.height(), height, hasBorders && isClosed(old, {0, 0}, Heading::East),
                       hasBorders && isClosed(old, {old.height() - 1, 0}, Heading::East)};
    const Stretch columns{old.width(), width, hasBorders && isClosed(old, {0, 0}, Heading::South),
                          hasBorders && isClosed(old, {0, old.width() - 1}, Heading::South)};
    const Grid grid(height, width, [&](Cell cell) {
        const Cell source{rows.source(cell.row), columns.source(cell.column)};
        if (old.contains(source)) return old.at(source);
        return rows.isBorder(cell.row) || columns.isBorder(cell.column) ? Tile::Wall : Tile::Free;
    });
    return {grid, maze.robot && grid.contains(maze.robot->cell) ? maze.robot : std::nullopt, maze.moves};
}

std::vector<Cell> cellsBetween(Cell from, Cell to) {
    const std::int64_t down = std::abs(to.row - from.row);
    const std::int64_t across = std::abs(to.column - from.column);
    std::vector<Cell> cells{from};
    for (std::int64_t rows = 0, columns = 0; rows < down || columns < across; cells.push_back(from)) {
        if ((2 * rows + 1) * across < (2 * columns + 1) * down) {
            from.row += to.row > from.row ? 1 : -1;
            ++rows;
        } else {
            from.column += to.column > from.column ? 1 : -1;
            ++columns;
        }
    }
    return cells;
}

}  // namespace mazestep
