// Edits that draw a whole maze anew. Any thread may run them.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "mazestep/maze.hpp"

namespace mazestep {

/// After a stop, the result is to be thrown away.
using Redraw = std::function<Maze(const Maze& maze, const std::stop_token& stop)>;

/// The robot turns with the grid in these four.
Redraw rotatingRight();
Redraw rotatingLeft();
Redraw mirroringLeftToRight();
Redraw mirroringTopToBottom();

/// Makes each cell a wall by this chance, and frees the rest. The robot, the holes and the puzzle's border
/// stay. A judge-legal maze stays so, unless the chance is too high for a few draws to find one.
Redraw fillingAtRandom(Kind kind, int wallPercent, std::uint64_t seed);
/// Removes every wall but the puzzle's border.
Redraw clearingWalls(Kind kind);

}  // namespace mazestep
