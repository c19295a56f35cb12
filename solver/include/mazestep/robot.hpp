// The robot's walk: turn right until the cell ahead is free, then go one cell ahead.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// `moves` moves straight ahead from `from`.
struct Leg {
    Cell from;
    Heading heading = Heading::North;
    int moves = 0;
};

/// How the steps of an endless walk repeat. With a period of 0, none does.
struct Laps {
    std::uint64_t tail = 0;
    std::uint64_t period = 0;

    /// The first step that has the same state as `step`.
    std::uint64_t fold(std::uint64_t step) const {
        return period == 0 || step < tail ? step : tail + (step - tail) % period;
    }
    /// Laps count from 1, and the tail is lap 0.
    std::uint64_t lapOf(std::uint64_t step) const {
        return period == 0 || step < tail ? 0 : (step - tail) / period + 1;
    }
    /// The step in this lap that folds like `step`, or in the last lap that has one.
    std::uint64_t inLap(std::uint64_t lap, std::uint64_t step) const;
};

/// Whether the maze has a robot that stands on a free cell and has a free neighbour.
bool canWalk(const Maze& maze);

/// The whole endless walk. The state after k moves is the cell and the heading of move k.
class RobotWalk {
public:
    /// Takes time in proportion to tail + period. Throws std::invalid_argument unless canWalk(maze).
    explicit RobotWalk(const Maze& maze);

    /// The least step whose state comes again.
    std::uint64_t tail() const { return tail_; }
    /// The number of moves until it does.
    std::uint64_t period() const { return period_; }
    /// The first step that has the same state as `step`.
    std::uint64_t fold(std::uint64_t step) const { return laps().fold(step); }
    Laps laps() const { return {.tail = tail_, .period = period_}; }
    /// Takes the same short time for every step.
    RobotState stateAt(std::uint64_t step) const;
    /// Visits, in order, the straight stretches of the `moves` moves after step `from`.
    void forEachLeg(std::uint64_t from, std::uint64_t moves,
                    const std::function<void(const Leg&)>& visit) const;

private:
    struct Checkpoint {
        std::uint64_t step;
        RobotState state;
    };

    Grid grid_;
    std::vector<Checkpoint> checkpoints_;
    std::uint64_t tail_ = 0;
    std::uint64_t period_ = 1;
};

/// The state after L moves, in half the time of a RobotWalk, since it needs no tail.
/// Throws std::invalid_argument unless canWalk(maze).
RobotState endState(const Maze& maze);

/// The first step at which the robot is in this state. From the tail on, it comes again every period.
std::optional<std::uint64_t> firstStepIn(const RobotWalk& walk, RobotState state);

/// The first step after `step` at which the robot is on this cell, with any heading.
/// If it never comes back, this is its first visit instead.
std::optional<std::uint64_t> nextVisit(const RobotWalk& walk, Cell cell, std::uint64_t step);

}  // namespace mazestep
