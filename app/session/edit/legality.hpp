#pragma once

#include <QString>

#include "mazestep/maze.hpp"

namespace mazestep {

/// Says that the maze is judge-legal, or why and where it is not.
QString legalityText(Kind kind, const Maze& maze);

}  // namespace mazestep
