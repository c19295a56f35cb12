#include <algorithm>
#include <set>
#include <utility>

#include "judge/robot/problem.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {

/// A fault often depends on where in the lap L falls, and a change to the maze shifts that place.
std::vector<Maze> withSamePhase(const Maze& original, Maze changed) {
    if (!canWalk(changed)) return {};
    const RobotWalk before(original);
    const RobotWalk after(changed);
    if (changed.moves < before.tail() || (before.tail() == after.tail() && before.period() == after.period()))
        return {std::move(changed)};
    const std::uint64_t laps =
        std::min((changed.moves - before.tail()) / before.period(), judgeMaxMoves / after.period() - 1);
    const std::uint64_t moves =
        after.tail() + laps * after.period() + (before.fold(changed.moves) - before.tail());
    return {changed, {changed.grid, changed.robot, moves}};
}

std::vector<Maze> withFewerMoves(const Maze& maze) {
    const RobotWalk walk(maze);
    // Counting a large L down one by one would never end.
    std::set<std::uint64_t> moves{std::clamp<std::uint64_t>(maze.moves, 2, 1000) - 1};
    for (std::uint64_t few = 1; few <= 12; ++few) moves.insert(few);
    for (std::uint64_t laps = 0; laps < 4; ++laps) moves.insert(walk.fold(maze.moves) + laps * walk.period());
    for (std::uint64_t power = 16; power < std::min(maze.moves, judgeMaxMoves); power *= 2)
        moves.insert({power, power + 1});
    std::vector<Maze> mazes;
    mazes.reserve(moves.size());
    for (const std::uint64_t count : moves) mazes.push_back({maze.grid, maze.robot, count});
    return mazes;
}

}  // namespace mazestep
