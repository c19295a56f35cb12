// The same maze, lying another way or in another frame.
#pragma once

#include "judge/shape.hpp"

namespace mazestep {

/// Turns the maze clockwise, and its robot with it, so the walk stays the same.
Maze turned(Maze maze, int quarterTurns);

/// Returns the part of the maze that has `corner` at its top left. What lies outside the maze becomes wall.
Maze reframed(const Maze& maze, Cell corner, Size size);

}  // namespace mazestep
