#include "harness/mazes.hpp"

#include <mazestep/output.hpp>
#include <mazestep/robot.hpp>
#include <mazestep/tilt.hpp>

namespace mazestep {
namespace {

constexpr std::string_view headings = "NESW";

Rows randomWalls(Random& random, int height, int width, int percent) {
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows)
        for (char& cell : row) cell = random.percent(percent) ? '#' : '.';
    return rows;
}

char& anyCell(Random& random, Rows& rows) {
    std::string& row = rows[random.below(rows.size())];
    return row[random.below(row.size())];
}

}  // namespace

Maze mazeOf(const Rows& rows, std::uint64_t moves) {
    Maze maze{.moves = moves};
    maze.grid = Grid(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), [&](Cell cell) {
        const char letter = rows[cell.row][cell.column];
        if (const std::size_t heading = headings.find(letter); heading != std::string_view::npos)
            maze.robot = {cell, static_cast<Heading>(heading)};
        if (letter == 'O') return Tile::Hole;
        return letter == '#' ? Tile::Wall : Tile::Free;
    });
    return maze;
}

Rows rowsOf(const Maze& maze) {
    Rows rows(maze.grid.height());
    for (int row = 0; row < maze.grid.height(); ++row)
        for (int column = 0; column < maze.grid.width(); ++column)
            rows[row] += ".#O"[static_cast<int>(maze.grid.at({row, column}))];
    if (maze.robot)
        rows[maze.robot->cell.row][maze.robot->cell.column] = headings[static_cast<int>(maze.robot->heading)];
    return rows;
}

std::string joined(const Rows& rows) {
    std::string text;
    for (const std::string& row : rows) text += row + '\n';
    return text;
}

void forEachGrid(int height, int width, std::string_view letters,
                 const std::function<void(const Rows&)>& visit) {
    Rows rows(height, std::string(width, letters[0]));
    for (int carry = 0; carry < height * width;) {
        visit(rows);
        for (carry = 0; carry < height * width; ++carry) {
            char& cell = rows[carry / width][carry % width];
            cell = letters[(letters.find(cell) + 1) % letters.size()];
            if (cell != letters[0]) break;
        }
    }
}

Rows randomRobotMaze(Random& random, int height, int width) {
    while (true) {
        Rows rows = randomWalls(random, height, width, random.between(0, 35));
        const char robot = random.pick(headings);
        anyCell(random, rows) = robot;
        if (canWalk(mazeOf(rows))) return rows;
    }
}

Rows randomBoard(Random& random, int height, int width) {
    Rows rows = randomWalls(random, height, width, random.between(5, 40));
    for (int holes = random.between(1, 4); holes > 0; --holes) anyCell(random, rows) = 'O';
    return rows;
}

Rows drainingBoard(Random& random, int side) {
    while (true) {
        Rows rows = randomWalls(random, side, side, 20);
        anyCell(random, rows) = 'O';
        Grid grid = mazeOf(rows).grid;
        const auto isRoomy = [&] { return std::ssize(startCells(grid)) > side * side * 6 / 10; };
        for (auto stuck = stuckCells(grid); std::ssize(stuck) < side * side / 4 && isRoomy();
             stuck = stuckCells(grid)) {
            if (stuck.empty()) return rowsOf({grid});
            grid = grid.with(std::array{random.pick(stuck)}, Tile::Wall);
        }
    }
}

std::string randomTilts(Random& random, int length) {
    std::string tilts;
    while (std::ssize(tilts) < length) tilts += random.pick(std::string_view("LRUD"));
    return tilts;
}

std::string hardBoardFile() {
    static const std::string text = [] {
        Random random(1);
        return fileText(Kind::Tilt, std::array{mazeOf(drainingBoard(random, 110))});
    }();
    return text;
}

}  // namespace mazestep
