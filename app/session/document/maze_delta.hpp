#pragma once

#include <cstdint>
#include <optional>

#include "mazestep/grid_edit.hpp"

namespace mazestep {

/// What turns one maze into another. Undo and the recovery copy both store changes in this form.
struct MazeDelta {
    GridDelta grid;
    std::optional<RobotState> robot;
    std::uint64_t moves = 0;

    static MazeDelta between(const Maze& from, const Maze& to) {
        return {.grid = deltaBetween(from.grid, to.grid), .robot = to.robot, .moves = to.moves};
    }
    Maze appliedTo(const Maze& from) const {
        return {.grid = applyDelta(from.grid, grid), .robot = robot, .moves = moves};
    }
};

}  // namespace mazestep
