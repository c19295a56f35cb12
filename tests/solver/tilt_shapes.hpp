// Boards with structure, as people draw them. Each drains.
#pragma once

#include "harness/mazes.hpp"

namespace mazestep {

/// One corridor of `length` rows, folded every other row.
Rows snakeBoard(int length, int holeRow);
/// One corridor that goes right and down by random amounts, with the hole in its middle.
Rows staircaseBoard(Random& random, int side);
/// A maze with one way between any two cells. The side must be odd.
Rows labyrinthBoard(Random& random, int side);
/// Rooms of 3x3 cells with doors between them.
Rows roomsBoard(Random& random, int roomsAcross);

}  // namespace mazestep
