#include "judge/generate.hpp"
#include "judge/robot/mistakes.hpp"
#include "judge/robot/problem.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

/// A small maze whose cycle is entered on a cell that the tail has already crossed with another heading.
Maze crossingMaze(Random& random) {
    for (;;) {
        Maze maze = caseOfShape(Kind::Robot, "random", random, {5, 6});
        const RobotWalk walk(maze);
        if (walk.period() < 6 || !firstDoubleTurn(maze)) continue;
        for (std::uint64_t step = 0; step < walk.tail(); ++step)
            if (walk.stateAt(step).cell == walk.stateAt(walk.tail()).cell && walk.tail() % walk.period() != 0)
                return maze;
    }
}

/// L ends a whole number of laps after the cycle's entry, or so many moves later.
Maze atLapEnd(Maze maze, std::uint64_t laps, std::uint64_t later = 0) {
    const RobotWalk walk(maze);
    maze.moves = walk.tail() + laps * walk.period() + later;
    return maze;
}

Maze withMoves(Maze maze, std::uint64_t moves) {
    maze.moves = moves;
    return maze;
}

}  // namespace

Maze tellingRobotCase(Random& random, std::uint64_t index) {
    const auto ofShape = [&](std::string_view name, Size size) {
        return caseOfShape(Kind::Robot, name, random, size);
    };
    const std::uint64_t huge = judgeMaxMoves - random.below(index < 12 ? 2 : 1000);
    constexpr Size full{robotMaxSide, robotMaxSide};
    switch (index % 12) {
        case 0: return atLapEnd(crossingMaze(random), 2);
        case 1: return withMoves(crossingMaze(random), huge);
        case 2: return withMoves(ofShape("long-cycle", full), huge);
        case 3: return atLapEnd(crossingMaze(random), 0);
        case 4: return withMoves(ofShape("long-tail", full), huge);
        case 5: return atLapEnd(crossingMaze(random), 1);
        case 6: return ofShape("row", {1, robotMaxSide});
        case 7: return withMoves(crossingMaze(random), 1);
        case 8: return ofShape("column", {robotMaxSide, 1});
        case 9: return atLapEnd(crossingMaze(random), 1'000'000'007);
        case 10: return ofShape("word-edge", {7, 5});
        default: return atLapEnd(crossingMaze(random), 1, 1);
    }
}

}  // namespace mazestep
