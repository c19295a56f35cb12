#include "session/edit/edits.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace mazestep {

Stroke tileStroke(Tile tile) {
    return
        [tile](const Maze& maze, Cell from, Cell to) { return painted(maze, cellsBetween(from, to), tile); };
}

Stroke togglingStroke(const Maze& maze, Cell start, Tile tile) {
    return tileStroke(maze.grid.at(start) == tile ? Tile::Free : tile);
}

Stroke shapeStroke(const Maze& maze, Cell start, Outline outline, Tile tile) {
    return [maze, start, outline, tile](const Maze& /*now*/, Cell /*from*/, Cell to) {
        return painted(maze, outline(start, nearestCell(maze.grid, to)), tile);
    };
}

Maze painted(const Maze& maze, std::vector<Cell> cells, Tile tile) {
    if (maze.robot) std::erase(cells, maze.robot->cell);
    return {maze.grid.with(cells, tile), maze.robot, maze.moves};
}

Cell nearestCell(const Grid& grid, Cell cell) {
    return {std::clamp(cell.row, 0, grid.height() - 1), std::clamp(cell.column, 0, grid.width() - 1)};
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

std::vector<Cell> cellsAround(Cell from, Cell to) {
    const Cell corner{from.row, to.column};
    const Cell opposite{to.row, from.column};
    std::vector<Cell> cells;
    for (const std::vector<Cell>& side : {cellsBetween(from, corner), cellsBetween(corner, to),
                                          cellsBetween(to, opposite), cellsBetween(opposite, from)})
        cells.insert(cells.end(), side.begin(), side.end());
    return cells;
}

}  // namespace mazestep
