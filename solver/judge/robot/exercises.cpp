#include <algorithm>
#include <array>

#include "judge/robot/problem.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

/// The walks of one level. The span is tail + period, which is how far the learner must walk.
struct WalkBounds {
    int leastSide;
    int mostSide;
    std::uint64_t leastTail;
    std::uint64_t leastSpan;
    std::uint64_t mostSpan;
};

constexpr std::array<WalkBounds, 3> walkBounds{{{4, 6, 0, 10, 30}, {6, 8, 4, 20, 45}, {7, 9, 6, 30, 60}}};

std::uint64_t movesFor(Level level, Laps laps, Random& random) {
    if (level == Level::Easy) return random.between(31, 999);
    const std::uint64_t mostLaps = (level == Level::Hard ? judgeMaxMoves : 1'000'000) / laps.period;
    const std::uint64_t whole = laps.period * (mostLaps / 10 + random.below(mostLaps * 8 / 10));
    // The last step of a lap has the cell of the tail's last step, but another heading.
    return laps.tail + whole + (level == Level::Hard ? laps.period - 1 : random.below(laps.period - 1));
}

}  // namespace

Message robotLevelSummary(Level level) {
    if (level == Level::Easy) return Phrase::tr("tail + period is at most 30, and L is from 31 to 999");
    if (level == Level::Medium) return Phrase::tr("a tail, and an L of five or six digits to fold");
    return Phrase::tr("L is near 10^18, and falls on the trap at the cycle's entry");
}

std::optional<Maze> robotExercise(Random& random, Level level, std::optional<Size> wanted,
                                  const std::stop_token& stop) {
    const WalkBounds bounds = walkBounds[static_cast<std::size_t>(level)];
    const Size size = wanted ? *wanted : drawSize(random, bounds.leastSide, bounds.mostSide);
    const std::uint64_t cells = std::uint64_t{1} * size.height * size.width;
    // A maze that the user wants smaller than usual has no room for so long a walk.
    const std::uint64_t room = std::min(size.height, size.width) < bounds.leastSide ? 1 : bounds.mostSpan;
    for (std::uint64_t tries = 2 + 100'000 / (cells + 100); tries > 0 && !stop.stop_requested(); --tries) {
        const Cell start{random.between(0, size.height - 1), random.between(0, size.width - 1)};
        Maze maze{
            Grid(size.height, size.width,
                 [&](Cell cell) { return cell != start && random.percent(22) ? Tile::Wall : Tile::Free; }),
            RobotState{start, random.pick(allHeadings)}};
        if (!canWalk(maze)) continue;
        const Laps laps = RobotWalk(maze).laps();
        const std::uint64_t span = laps.tail + laps.period;
        if (laps.tail < std::min(bounds.leastTail, room) || laps.period < std::min<std::uint64_t>(6, room) ||
            span < std::min(bounds.leastSpan, room) || span > bounds.mostSpan)
            continue;
        maze.moves = movesFor(level, laps, random);
        return maze;
    }
    return std::nullopt;
}

}  // namespace mazestep
