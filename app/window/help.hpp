#pragma once

#include <QMenuBar>

#include "window/modes/modes.hpp"

namespace mazestep {

void showRules(QWidget* parent);
/// Lists the keys of the menus, of the board and of each mode.
void showShortcuts(QWidget* parent, const QMenuBar* bar, const Modes& modes);
void showAbout(QWidget* parent);

}  // namespace mazestep
