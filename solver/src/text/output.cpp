#include "mazestep/output.hpp"

#include <algorithm>
#include <vector>

#include "mazestep/compass.hpp"

namespace mazestep {
namespace {

void appendCase(std::string& text, const Maze& maze, bool withRobot) {
    const Grid& grid = maze.grid;
    text += std::to_string(grid.height()) + ' ' + std::to_string(grid.width());
    if (withRobot) text += ' ' + std::to_string(maze.moves);
    text += '\n';
    std::vector<Tile> tiles(static_cast<std::size_t>(grid.width()));
    std::string line(tiles.size() + 1, '\n');
    for (int row = 0; row < grid.height(); ++row) {
        grid.copyRow(row, tiles);
        std::ranges::transform(tiles, line.begin(), [](Tile tile) { return ".#O"[static_cast<int>(tile)]; });
        if (withRobot && maze.robot && maze.robot->cell.row == row && grid.contains(maze.robot->cell))
            line[static_cast<std::size_t>(maze.robot->cell.column)] = headingLetter(maze.robot->heading);
        text += line;
    }
}

}  // namespace

std::string answerText(const RobotState& state) {
    return std::to_string(state.cell.row + 1) + ' ' + std::to_string(state.cell.column + 1) + ' ' +
           headingLetter(state.heading);
}

std::string answerText(const TiltSolution& solution) {
    return solution.sequence.value_or(solution.status == TiltStatus::Unknown ? "?" : "XHAE");
}

std::string fileText(Kind kind, std::span<const Maze> cases) {
    std::string text;
    switch (kind) {
        case Kind::Robot:
            for (const Maze& maze : cases) appendCase(text, maze, true);
            text += "0 0 0\n";
            break;
        case Kind::Tilt:
            text = std::to_string(cases.size()) + '\n';
            for (const Maze& maze : cases) appendCase(text, maze, false);
            break;
    }
    return text;
}

}  // namespace mazestep
