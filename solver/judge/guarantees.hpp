// What the judges promise about their input.
#pragma once

#include <cstdint>
#include <optional>

#include "mazestep/maze.hpp"
#include "mazestep/message.hpp"

namespace mazestep {

inline constexpr std::uint64_t judgeMaxMoves = 1'000'000'000'000'000'000;
inline constexpr int judgeMaxTilts = 10;

constexpr int judgeMinSide(Kind kind) {
    return kind == Kind::Robot ? 1 : 3;
}
constexpr int judgeMaxSide(Kind kind) {
    return kind == Kind::Robot ? 100 : 10;
}

constexpr bool isOnBorder(int height, int width, Cell cell) {
    return cell.row == 0 || cell.column == 0 || cell.row == height - 1 || cell.column == width - 1;
}
bool isOnBorder(const Grid& grid, Cell cell);

struct BrokenGuarantee {
    std::optional<Cell> cell;  ///< none if the case as a whole breaks it
    Message cause;
};

/// The first guarantee about cells that the case breaks. Its size and L are not looked at.
std::optional<BrokenGuarantee> brokenGuarantee(Kind kind, const Maze& maze);

bool isJudgeLegal(Kind kind, const Maze& maze);

/// The board with every free cell walled up that is not joined to a hole.
Grid withoutPockets(const Grid& board);

}  // namespace mazestep
