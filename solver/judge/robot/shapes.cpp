#include <algorithm>
#include <array>
#include <vector>

#include "judge/robot/problem.hpp"
#include "judge/robot/wall_flipper.hpp"
#include "judge/robot/worst_mazes.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

Cell anyCell(Random& random, Size size) {
    const int row = random.between(0, size.height - 1);
    return {row, random.between(0, size.width - 1)};
}

/// Puts the robot on the cell, and clears what keeps it from moving.
Maze withRobot(Random& random, const Grid& grid, Cell cell) {
    Maze maze{grid.with(std::array{cell}, Tile::Free), RobotState{cell, random.pick(allHeadings)}, 1};
    while (!canWalk(maze))
        maze.grid = maze.grid.with(std::array{ahead(cell, random.pick(allHeadings))}, Tile::Free);
    return maze;
}

Maze scattered(Random& random, Size size) {
    const int walls = random.between(0, 35);
    const Grid grid(size.height, size.width,
                    [&](Cell) { return random.percent(walls) ? Tile::Wall : Tile::Free; });
    return withRobot(random, grid, anyCell(random, size));
}

/// A random spanning tree on every other cell, with a few loops.
Maze corridors(Random& random, Size size) {
    const auto width = static_cast<std::size_t>(size.width);
    std::vector<bool> open(static_cast<std::size_t>(size.height) * width);
    const auto isOpen = [&](Cell cell) {
        return open[static_cast<std::size_t>(cell.row) * width + static_cast<std::size_t>(cell.column)];
    };
    const auto isInside = [&](Cell cell) {
        return cell.row >= 0 && cell.column >= 0 && cell.row < size.height && cell.column < size.width;
    };
    const Cell start = anyCell(random, size);
    std::vector<Heading> ways;
    for (std::vector<Cell> path{start}; !path.empty();) {
        const Cell cell = path.back();
        isOpen(cell) = true;
        ways.clear();
        for (const Heading way : allHeadings)
            if (isInside(ahead(cell, way, 2)) && (!isOpen(ahead(cell, way, 2)) || random.percent(2)))
                ways.push_back(way);
        if (ways.empty()) {
            path.pop_back();
            continue;
        }
        const Heading way = random.pick(ways);
        isOpen(ahead(cell, way)) = true;
        path.push_back(ahead(cell, way, 2));
    }
    return withRobot(
        random,
        Grid(size.height, size.width, [&](Cell cell) { return isOpen(cell) ? Tile::Free : Tile::Wall; }),
        start);
}

/// Each lap of the rectangle is one ring further in, so the robot covers about half the cells before it
/// repeats.
Maze spiral(Size size) {
    const Grid grid(size.height, size.width, [&](Cell cell) {
        const int ring =
            std::min({cell.row, cell.column, size.height - 1 - cell.row, size.width - 1 - cell.column});
        const bool isGate = cell.column == ring && cell.row == ring + 1 && cell.row < size.height - 1 - ring;
        return (ring % 2 == 1) != isGate ? Tile::Wall : Tile::Free;
    });
    return {grid, RobotState{{0, 0}, Heading::East}, 1};
}

/// Rows joined into one loop. The robot turns left at the west ends by bouncing out of a one-cell stub.
Maze switchbacks(Size size) {
    const int lastRow = (size.height - 4) / 5 * 5 + 3;
    const Grid grid(size.height, size.width, [&](Cell cell) {
        const int phase = cell.row % 5;
        const bool eastward = phase == 0 && (cell.column >= 2 || cell.row == 0);
        const bool westward = phase == 3 && (cell.column >= 3 || cell.row == lastRow);
        const bool eastLink = phase <= 2 && cell.column == size.width - 1;
        const bool westLink = (phase == 2 || phase == 4) && cell.column == 3 && cell.row < lastRow - 1;
        const bool open = cell.column == 0 || eastward || westward || eastLink || westLink;
        return open && cell.row <= lastRow ? Tile::Free : Tile::Wall;
    });
    return {grid, RobotState{{0, 0}, Heading::East}, 1};
}

using Measure = std::uint64_t Laps::*;

/// Flips cells on and beside the walk. It keeps each flip that leaves the measure at `least` or more, or
/// with no `least` each one that does not shorten it.
Maze flipped(Random& random, const Maze& maze, Measure measure, std::uint64_t tries,
             std::optional<std::uint64_t> least) {
    WallFlipper flipper(maze);
    for (; tries > 0; --tries) {
        const Laps laps = flipper.laps();
        const Cell onWalk = flipper.cellAt(random.below(laps.tail + laps.period));
        const Cell cell = ahead(onWalk, random.pick(allHeadings));
        const std::optional<Laps> changed = flipper.lapsIfFlipped(cell);
        if (changed && (*changed).*measure >= least.value_or(laps.*measure)) flipper.flip(cell);
    }
    return flipper.maze();
}

Maze lengthened(Random& random, const Maze& maze, Measure measure) {
    const auto cells =
        static_cast<std::uint64_t>(maze.grid.height()) * static_cast<std::uint64_t>(maze.grid.width());
    const std::uint64_t tries = std::min<std::uint64_t>(12 * cells, 10'000'000 / cells);
    // So few tries on a huge maze are not worth the flipper's tables.
    return tries < 10 ? maze : flipped(random, maze, measure, tries, std::nullopt);
}

/// Makes a stored maze differ from draw to draw, at the cost of up to a tenth of its measure.
Maze varied(Random& random, Maze maze, Measure measure) {
    const RobotWalk walk(maze);
    const std::uint64_t stored = walk.laps().*measure;
    maze.robot = walk.stateAt(random.below(stored / 20));
    return flipped(random, maze, measure, 40, stored - stored / 10);
}

bool isLargest(Size size) {
    return size.height == robotMaxSide && size.width == robotMaxSide;
}

bool isRoomy(Size size) {
    return std::min(size.height, size.width) >= 12;
}

Maze longTail(Random& random, Size size) {
    if (isLargest(size)) return varied(random, longestTailMaze(random.between(0, 3)), &Laps::tail);
    return lengthened(random, isRoomy(size) ? spiral(size) : scattered(random, size), &Laps::tail);
}

Maze longCycle(Random& random, Size size) {
    if (isLargest(size)) return varied(random, longestCycleMaze(random.between(0, 3)), &Laps::period);
    return lengthened(random, isRoomy(size) ? switchbacks(size) : scattered(random, size), &Laps::period);
}

std::uint64_t nudged(Random& random, std::uint64_t moves) {
    return std::clamp<std::uint64_t>(moves + random.below(3), 2, judgeMaxMoves + 1) - 1;
}

std::uint64_t lapEdge(Random& random, const Maze& maze) {
    const RobotWalk walk(maze);
    const std::uint64_t mostLaps = (judgeMaxMoves - 1 - walk.tail()) / walk.period();
    const std::uint64_t laps = random.percent(60) ? random.below(4) : random.below(mostLaps + 1);
    return nudged(random, walk.tail() + laps * walk.period());
}

std::uint64_t wordEdge(Random& random, const Maze& /*maze*/) {
    return nudged(random,
                  random.pick(std::array{std::uint64_t{1} << 31, std::uint64_t{1} << 32, judgeMaxMoves}));
}

std::uint64_t anyMoves(Random& random, const Maze& maze) {
    const int choice = random.between(0, 9);
    if (choice < 3) return lapEdge(random, maze);
    if (choice < 5) return wordEdge(random, maze);
    return 1 + random.below(choice < 7 ? 30 : judgeMaxMoves);
}

/// A third of the time, L ends the walk before it reaches the cycle.
std::uint64_t oftenInTail(Random& random, const Maze& maze) {
    return random.percent(33) ? nudged(random, random.below(RobotWalk(maze).tail() + 1))
                              : anyMoves(random, maze);
}

template <Maze (*layout)(Random&, Size), std::uint64_t (*moves)(Random&, const Maze&) = anyMoves>
std::optional<Maze> make(Random& random, Size size, const std::stop_token& stop) {
    if ((size.height == 1 && size.width == 1) || stop.stop_requested()) return std::nullopt;
    Maze maze = layout(random, size);
    maze.moves = moves(random, maze);
    return maze;
}

}  // namespace

std::span<const Shape> robotShapes() {
    static const std::array<Shape, 9> shapes{{
        {"random", Phrase::tr("scattered walls"), anySize, make<scattered>},
        {"lap-edge", Phrase::tr("L at tail + k * period, or one either side"), anySize,
         make<scattered, lapEdge>},
        {"corridors", Phrase::tr("corridors and dead ends"), anySize, make<corridors>},
        {"word-edge", Phrase::tr("L around 2^31, 2^32 and 10^18"), anySize, make<scattered, wordEdge>},
        {"long-tail", Phrase::tr("a long walk before the cycle"), anySize, make<longTail, oftenInTail>},
        {"row", Phrase::tr("a single row"), [](Size size) { return Size{1, std::max(size.width, 2)}; },
         make<scattered>},
        {"long-cycle", Phrase::tr("a long period"), anySize, make<longCycle>},
        {"column", Phrase::tr("a single column"), [](Size size) { return Size{std::max(size.height, 2), 1}; },
         make<scattered>},
        {"full", Phrase::tr("the full 100x100"), [](Size) { return Size{robotMaxSide, robotMaxSide}; },
         make<scattered>},
    }};
    return shapes;
}

}  // namespace mazestep
