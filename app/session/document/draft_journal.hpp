// The cases of a draft, as records that each turn one state into the next. An edit thus adds a few bytes to
// the file, however large the document is. Numbers are little-endian.
//
// record:  u32 length and "robot" or "tilt"; u32 cases kept at the front; u32 cases kept at the back;
//          u32 count; that many cases, which replace those between
// case:    u64 L; i32 row and column of the robot, from 0; u8 heading (0 to 3 for N, E, S, W, and 4 for no
//          robot); u32 count; that many u64 words of a GridDelta, which grid_delta.cpp describes
//
// A delta starts from the grid of the replaced case in the same position, cut or padded with wall to the new
// size, or from all wall if there is none. A cell is bit `row * (width + 1) + column` of its layer.
#pragma once

#include <QByteArray>
#include <optional>
#include <span>

#include "mazestep/input.hpp"

namespace mazestep {

/// The record that turns `before` into `after`. A journal starts from no cases.
QByteArray journalRecord(std::span<const Maze> before, const MazeFile& after);

/// The state after the last whole record, since a kill may have cut one short. It is empty if there is none.
std::optional<MazeFile> replayJournal(const QByteArray& journal);

}  // namespace mazestep
