// Starting Qt on each system. It gets none of our arguments, so that it takes none for its own.
#pragma once

#include <QGuiApplication>
#include <memory>

namespace mazestep {

/// For drawing pictures only.
std::unique_ptr<QGuiApplication> startQtWithNoDisplay();

/// Throws Failure if no display is named, and ends the process with a message if it cannot be reached.
std::unique_ptr<QGuiApplication> startQtOnTheDesktop();

}  // namespace mazestep
