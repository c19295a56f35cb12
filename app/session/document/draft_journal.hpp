// The cases of a draft, as records that each turn one state into the next. An edit thus adds a few bytes to
// the file, however large the document is. docs/unsaved-work.md describes the layout.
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
