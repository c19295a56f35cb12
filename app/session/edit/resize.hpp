#pragma once

#include <cstdint>

#include "mazestep/maze.hpp"

namespace mazestep {

enum class GridSide : std::uint8_t { Height, Width };

/// Keeps the top left. With `keepsBorder`, a closed bottom or right border moves with the edge, and closed
/// sides grow with the maze. It copies whole blocks, so it is quick at any size.
Maze resized(const Maze& maze, GridSide side, int length, bool keepsBorder);

}  // namespace mazestep
