#pragma once

#include <QString>

#include "mazestep/robot.hpp"

namespace mazestep {

/// What the robot does between two states: "blocked E and S, turned W, moved to 1 4".
QString moveText(RobotState before, RobotState after);

/// "row 7, column 5, facing west".
QString stateText(RobotState state);

/// How L folds into the first lap: "1 + (16 - 1) mod 8 = 8".
QString placingText(Laps laps, std::uint64_t moves);

/// What keeps the robot from walking. It is empty if nothing does.
QString robotLack(const Maze& maze);

}  // namespace mazestep
