#include <algorithm>
#include <array>

#include "judge/generate.hpp"
#include "judge/reshape.hpp"
#include "judge/robot/evidence.hpp"
#include "judge/robot/mistakes.hpp"
#include "judge/robot/problem.hpp"
#include "judge/simplify.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

/// Returns values of L at each point of interest in the first laps.
std::array<std::uint64_t, 14> tellingMoves(Random& random, const Maze& maze) {
    const RobotWalk walk(maze);
    const std::uint64_t lapEnd = walk.tail() + walk.period();
    const std::uint64_t doubleTurn = firstDoubleTurn(maze).value_or(2);
    std::array points{std::uint64_t{1},
                      random.below(walk.tail() + 1),
                      walk.tail(),
                      doubleTurn - 1,
                      doubleTurn,
                      random.below(lapEnd),
                      lapEnd - 1,
                      lapEnd,
                      lapEnd + 1,
                      lapEnd + walk.period() - 1,
                      lapEnd + walk.period(),
                      lapEnd + random.below(lapEnd),
                      random.below(5 * lapEnd),
                      random.below(20 * lapEnd)};
    for (std::uint64_t& moves : points) moves = std::max<std::uint64_t>(moves, 1);
    return points;
}

/// The highest bits get most draws, since a mistake in one of them shows nowhere else.
std::uint64_t hugeMoves(Random& random) {
    const int bits = random.percent(40) ? 59 : random.between(15, 59);
    const std::uint64_t least = std::uint64_t{1} << bits;
    return least + random.below(std::min(least, judgeMaxMoves + 1 - least));
}

Maze surveyMaze(Random& random, int failingSide) {
    if (failingSide > surveySide && random.percent(20))
        return caseOfShape(Kind::Robot, random.pick(std::array{"random", "long-tail", "long-cycle"}), random,
                           {robotMaxSide, robotMaxSide});
    const bool isLarge = failingSide > surveySide && random.percent(50);
    if (!isLarge && random.percent(15)) return tellingRobotCase(random, 0);
    const int side = isLarge ? std::min(2 * failingSide, robotMaxSide) : surveySide;
    const int height = random.between(1, side);
    const Size size{height, random.between(height == 1 ? 2 : 1, side)};
    const bool isLong = !isLarge && random.percent(15);
    return caseOfShape(Kind::Robot,
                       isLong               ? "long-tail"
                       : random.percent(20) ? "corridors"
                                            : "random",
                       random, size);
}

}  // namespace

Maze robotSurveyCase(Random& random, const Maze& failure) {
    Maze maze = surveyMaze(random, longestSideOf(failure));
    const bool isHuge = failure.moves > surveyMoves && random.percent(45);
    maze.moves = isHuge ? hugeMoves(random) : random.pick(tellingMoves(random, maze));
    return maze;
}

std::vector<Maze> robotTwins(Random& random, const Maze& maze) {
    std::vector<Maze> twins;
    const RobotWalk walk(maze);
    for (const std::uint64_t moves : tellingMoves(random, maze))
        twins.push_back({maze.grid, maze.robot, moves});
    for (const std::uint64_t moves : {maze.moves - 1, maze.moves + 1, maze.moves / 2, maze.moves / 1024})
        twins.push_back({maze.grid, maze.robot, moves});
    for (const Heading heading : allHeadings)
        if (heading != maze.robot->heading)
            twins.push_back({maze.grid, {{maze.robot->cell, heading}}, maze.moves});
    for (const std::uint64_t step : {random.below(walk.tail() + 1), walk.tail()})
        twins.push_back({maze.grid, walk.stateAt(step), maze.moves});
    const Size size{maze.grid.height(), maze.grid.width()};
    const int rows = random.between(1, size.height);
    const int columns = random.between(1, size.width);
    twins.push_back(reframed(maze, {std::max(maze.robot->cell.row + 1 - rows, 0), 0}, {rows, size.width}));
    twins.push_back(
        reframed(maze, {0, std::max(maze.robot->cell.column + 1 - columns, 0)}, {size.height, columns}));
    return twins;
}

}  // namespace mazestep
