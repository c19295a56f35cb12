#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "mazestep/robot.hpp"
#include "robot/walker.hpp"

namespace mazestep {
namespace {

constexpr std::uint64_t checkpointSpacing = 8192;

/// The moves until two robots, one a whole period ahead, are in the same state.
std::uint64_t movesUntilTheyMeet(Walker behind, Walker lapAhead) {
    std::uint64_t moves = 0;
    while (!behind.sameState(lapAhead)) {
        const std::uint64_t stretch = std::min(behind.aim(), lapAhead.aim());
        // Two different states can only become one by turning the same way on the same cell.
        if (behind.sameState(lapAhead)) return moves + 1;
        behind.goStraight(stretch);
        lapAhead.goStraight(stretch);
        moves += stretch;
    }
    return moves;
}

/// Two steps with the same state, one period apart.
struct Lap {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

/// Brent's cycle finding over the ends of straight stretches; it needs no table of visits.
template <typename AfterLeg>
Lap walkOneLap(Walker& scout, const AfterLeg& afterLeg) {
    Walker marker = scout;
    Lap lap;
    for (std::uint64_t legs = 1;; ++legs) {
        const std::uint64_t stretch = scout.aim();
        scout.goStraight(stretch);
        afterLeg(lap.end += stretch);
        if (scout.sameState(marker)) return lap;
        if (std::has_single_bit(legs)) {
            marker = scout;
            lap.start = lap.end;
        }
    }
}

RobotState startOf(const Maze& maze) {
    if (!maze.robot || !canWalk(maze)) throw std::invalid_argument("the maze has no robot that can move");
    return *maze.robot;
}

}  // namespace

bool canWalk(const Maze& maze) {
    if (!maze.robot || maze.grid.at(maze.robot->cell) != Tile::Free) return false;
    const Cell cell = maze.robot->cell;
    return std::ranges::any_of(
        allHeadings, [&](Heading heading) { return maze.grid.at(ahead(cell, heading)) == Tile::Free; });
}

RobotState endState(const Maze& maze) {
    Walker start(GridBits::of(maze.grid), startOf(maze));
    Walker scout = start;
    const Lap lap = walkOneLap(scout, [](std::uint64_t) {});
    const bool endsEarly = maze.moves < lap.start;
    Walker& walker = endsEarly ? start : scout;
    walker.walk(endsEarly ? maze.moves : (maze.moves - lap.start) % (lap.end - lap.start));
    return walker.state();
}

RobotWalk::RobotWalk(const Maze& maze) : grid_(maze.grid), checkpoints_{{0, startOf(maze)}} {
    const GridBits& bits = GridBits::of(grid_);
    const Walker start(bits, checkpoints_.front().state);

    Walker scout = start;
    const Lap lap = walkOneLap(scout, [&](std::uint64_t step) {
        if (step - checkpoints_.back().step >= checkpointSpacing)
            checkpoints_.push_back({step, scout.state()});
    });
    period_ = lap.end - lap.start;
    tail_ = lap.start;  // an upper bound, under which stateAt() is already right
    tail_ = movesUntilTheyMeet(start, Walker(bits, stateAt(period_)));
}

RobotState RobotWalk::stateAt(std::uint64_t step) const {
    const std::uint64_t folded = fold(step);
    const Checkpoint& from =
        *std::prev(std::ranges::upper_bound(checkpoints_, folded, {}, &Checkpoint::step));
    Walker walker(GridBits::of(grid_), from.state);
    walker.walk(folded - from.step);
    return walker.state();
}

void RobotWalk::forEachLeg(std::uint64_t from, std::uint64_t moves,
                           const std::function<void(const Leg&)>& visit) const {
    Walker walker(GridBits::of(grid_), stateAt(from));
    while (moves > 0) {
        const std::uint64_t stretch = std::min(moves, walker.aim());
        const RobotState state = walker.state();
        visit({state.cell, state.heading, static_cast<int>(stretch)});
        walker.goStraight(stretch);
        moves -= stretch;
    }
}

}  // namespace mazestep
