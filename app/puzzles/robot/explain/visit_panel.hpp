#pragma once

#include "window/window_puzzle.hpp"

namespace mazestep {

/// Explain's panel for a robot.
QWidget* visitPanel(Session& session);

}  // namespace mazestep
