#pragma once

#include "window/window_puzzle.hpp"

namespace mazestep {

/// Explain's panel for a board: the questions that it answers, and the controls of the current one.
QWidget* tiltLessonPanel(const PanelContext& context);

/// The buttons in Watch that lead to "Why not shorter?" and "Why impossible?".
QWidget* whyButtons(Session& session);

}  // namespace mazestep
