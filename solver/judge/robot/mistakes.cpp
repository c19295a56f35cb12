#include "judge/robot/mistakes.hpp"

#include <map>
#include <utility>
#include <vector>

#include "mazestep/compass.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

std::optional<RobotState> moveWith(RobotMistake mistake, const Maze& maze, RobotState state) {
    for (int turns = 0; turns < 4; ++turns) {
        const Cell next = ahead(state.cell, state.heading);
        const bool isStart = mistake == RobotMistake::StartIsWall && next == maze.robot->cell;
        if (maze.grid.at(next) != Tile::Wall && !isStart) return RobotState{next, state.heading};
        state.heading = turnedRight(state.heading, mistake == RobotMistake::TurnsLeft ? 3 : 1);
        if (mistake == RobotMistake::TurnsAsMoves) return state;
    }
    return std::nullopt;
}

}  // namespace

std::optional<RobotState> answerWith(RobotMistake mistake, const Maze& maze) {
    std::map<std::pair<Cell, Heading>, std::size_t> firstSeen;
    std::vector<RobotState> path;
    std::optional<RobotState> state = maze.robot;
    for (; state && path.size() < maze.moves; state = moveWith(mistake, maze, *state)) {
        const Heading heading = mistake == RobotMistake::CycleByCell ? Heading::North : state->heading;
        const auto [seen, isNew] = firstSeen.try_emplace({state->cell, heading}, path.size());
        if (const std::size_t tail = seen->second; !isNew)
            return path[tail + (maze.moves - tail) % (path.size() - tail)];
        path.push_back(*state);
    }
    return state;
}

std::optional<std::uint64_t> firstDoubleTurn(const Maze& maze) {
    const RobotWalk walk(maze);
    for (std::uint64_t step = 1; step <= walk.tail() + walk.period(); ++step)
        if (turnsBetween(walk.stateAt(step - 1).heading, walk.stateAt(step).heading) > 1) return step;
    return std::nullopt;
}

}  // namespace mazestep
