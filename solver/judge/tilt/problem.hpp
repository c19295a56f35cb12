// The tilt problem, BOJ 10218, as the judge tools see it.
#pragma once

#include "judge/problem.hpp"

namespace mazestep {

inline constexpr int tiltMaxSide = 10;
inline constexpr std::size_t judgeMaxTilts = 10;

const Problem& tiltProblem();

// The functions below are the entries of tiltProblem().
std::optional<BrokenGuarantee> brokenOnBoard(const Maze& maze);
CaseCheck checkTiltAnswer(const Maze& maze, std::string_view answer, const CheckOptions& options);
std::span<const Shape> tiltShapes();
Message tiltLevelSummary(Level level);
std::optional<Maze> tiltExercise(Random& random, Level level, std::optional<Size> wanted,
                                 const std::stop_token& stop);
std::optional<Maze> boardOfLength(Random& random, Size size, std::uint64_t length,
                                  const std::stop_token& stop);
Maze tellingTiltCase(Random& random, std::uint64_t index);
std::span<const TestPlan> tiltTestSet();
/// The length of the shortest sequence, or one more than the judge's limit if the answer is XHAE.
std::size_t optimumOf(const Maze& maze);

/// Whether at least half of the cells inside the border are free.
bool isRoomyBoard(const Grid& board);

/// Whether `tilts` tilts can drain the board when no tilt is followed by its opposite.
bool drainsWithoutReversal(const Grid& board, std::size_t tilts);

constexpr bool isOnBorder(int height, int width, Cell cell) {
    return cell.row == 0 || cell.column == 0 || cell.row == height - 1 || cell.column == width - 1;
}

inline bool isOnBorder(const Grid& grid, Cell cell) {
    return isOnBorder(grid.height(), grid.width(), cell);
}

/// The board with every free cell walled up that is not joined to a hole.
Grid withoutPockets(const Grid& board);

}  // namespace mazestep
