// Models of well-known wrong robot solutions.
#pragma once

#include <cstdint>
#include <optional>

#include "mazestep/maze.hpp"

namespace mazestep {

enum class RobotMistake : std::uint8_t { TurnsLeft, TurnsAsMoves, StartIsWall, CycleByCell };

/// What a program with that mistake answers. It gives nothing where the program would never finish.
std::optional<RobotState> answerWith(RobotMistake mistake, const Maze& maze);

/// The first move that needs more than one turn, if there is one.
std::optional<std::uint64_t> firstDoubleTurn(const Maze& maze);

}  // namespace mazestep
