#include "session/edit/resize.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "mazestep/grid_edit.hpp"

namespace mazestep {

Maze resized(const Maze& maze, GridSide side, int length, bool keepsBorder) {
    const Grid& old = maze.grid;
    // The rest speaks of rows. For columns, this swaps each pair of coordinates.
    const auto place = [side](int row, int column) {
        return side == GridSide::Height ? Cell{row, column} : Cell{column, row};
    };
    const Cell before = place(old.height(), old.width());
    const auto isClosed = [&](Cell first, Cell last) {
        for (int row = first.row; row <= last.row; ++row)
            for (int column = first.column; column <= last.column; ++column)
                if (old.at(place(row, column)) == Tile::Free) return false;
        return true;
    };
    const auto rowsBlock = [&](int from, int to, int rows) {
        const Cell size = place(rows, before.column);
        return Block{.from = place(from, 0), .to = place(to, 0), .height = size.row, .width = size.column};
    };

    const Cell last{before.row - 1, before.column - 1};
    const bool hasBorder = keepsBorder && last.row > 0 && last.column > 0;
    const int moved = hasBorder && isClosed({last.row, 0}, last) ? 1 : 0;
    const int kept = std::min(before.row, length) - moved;
    const Cell after = place(length, before.column);
    Grid grid = assembleGrid(after.row, after.column, Tile::Free, old,
                             std::array{rowsBlock(0, 0, kept), rowsBlock(last.row, length - 1, moved)});

    std::vector<Cell> walls;
    for (const int column : {0, last.column})
        if (hasBorder && isClosed({0, column}, {last.row, column}))
            for (int row = kept; row < length - moved; ++row) walls.push_back(place(row, column));
    if (!walls.empty()) grid = grid.with(walls, Tile::Wall);
    return {grid, maze.robot && grid.contains(maze.robot->cell) ? maze.robot : std::nullopt, maze.moves};
}

}  // namespace mazestep
