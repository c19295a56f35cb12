#pragma once

#include <QMenuBar>

namespace mazestep {

void showRules(QWidget* parent);
/// The menus' keys, and those of the board.
void showShortcuts(QWidget* parent, const QMenuBar* bar);
void showAbout(QWidget* parent);

}  // namespace mazestep
