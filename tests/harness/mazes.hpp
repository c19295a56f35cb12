// Mazes for tests, as rows of text.
#pragma once

#include <functional>
#include <mazestep/maze.hpp>
#include <string_view>

#include "judge/random.hpp"
#include "reference/plain.hpp"

namespace mazestep {

using plain::Rows;

/// Answer 1 1 N, tail 1, period 8.
inline constexpr const char* ringMaze = "3 3 16\nE..\n.#.\n...\n0 0 0\n";
/// Answer LU.
inline constexpr const char* smallBoard = "1\n4 4\n#O##\n#..#\n#..#\n####\n";

/// Built cell by cell, without the reader.
Maze mazeOf(const Rows& rows, std::uint64_t moves = 0);
Rows rowsOf(const Maze& maze);
std::string joined(const Rows& rows);

/// Every grid of this size over these letters.
void forEachGrid(int height, int width, std::string_view letters,
                 const std::function<void(const Rows&)>& visit);

/// Its robot can move.
Rows randomRobotMaze(Random& random, int height, int width);
/// Any walls and holes, so it often does not drain.
Rows randomBoard(Random& random, int height, int width);
/// One hole, and no stuck cell. From a side of 60 or so, its optimum takes minutes to prove.
Rows drainingBoard(Random& random, int side);
std::string randomTilts(Random& random, int length);

/// A file of one board that no search finishes while a test runs.
std::string hardBoardFile();

}  // namespace mazestep
