// Unsaved work as JSON. Unlike the judge's format it can hold a maze with no robot.
#pragma once

#include <QByteArray>
#include <optional>

#include "session/document/document.hpp"

namespace mazestep {

struct Draft {
    MazeFile file;
    Origin origin;
};

QByteArray encodeDraft(const Draft& draft);

/// Nothing if it is damaged, or from a later format.
std::optional<Draft> decodeDraft(const QByteArray& bytes);

}  // namespace mazestep
