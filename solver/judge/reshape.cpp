#include "judge/reshape.hpp"

#include "mazestep/compass.hpp"

namespace mazestep {

Maze turned(Maze maze, int quarterTurns) {
    for (; quarterTurns > 0; --quarterTurns) {
        const Grid old = maze.grid;
        const int lastRow = old.height() - 1;
        maze.grid = Grid(old.width(), old.height(),
                         [&](Cell cell) { return old.at({lastRow - cell.column, cell.row}); });
        if (const std::optional<RobotState> robot = maze.robot)
            maze.robot = {{robot->cell.column, lastRow - robot->cell.row}, turnedRight(robot->heading)};
    }
    return maze;
}

Maze reframed(const Maze& maze, Cell corner, Size size) {
    Maze result = maze;
    result.grid = Grid(size.height, size.width, [&](Cell cell) {
        return maze.grid.at({cell.row + corner.row, cell.column + corner.column});
    });
    if (maze.robot)
        result.robot->cell = {maze.robot->cell.row - corner.row, maze.robot->cell.column - corner.column};
    return result;
}

}  // namespace mazestep
