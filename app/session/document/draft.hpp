#pragma once

#include <QString>
#include <optional>

#include "session/document/document.hpp"

namespace mazestep {

/// Unsaved work. Unlike the judge's format, it can hold a maze with no robot.
struct Draft {
    MazeFile file;
    Origin origin;
};

/// The kind that a draft spells in this way.
std::optional<Kind> kindWithId(const QString& id);

/// Whether the editor could have made this maze. One from a damaged draft may break the solver's assumptions.
bool isEditable(Kind kind, const Maze& maze);

}  // namespace mazestep
