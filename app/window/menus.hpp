#pragma once

#include <QMenuBar>
#include <functional>

#include "window/actions.hpp"
#include "window/workbench.hpp"

namespace mazestep {

/// What the menus ask of the widgets.
struct ViewCommands {
    std::function<void(double)> zoom;
    std::function<void()> fit;
    std::function<void()> focusBoard;
    std::function<void()> toggleChecker;
    Condition showsChecker;
    std::function<void()> runProgram;
    std::function<void()> findFailure;
    std::function<void()> rebuild;
};

void buildMenus(QMenuBar* bar, Actions& actions, Workbench& bench, const ViewCommands& view);

}  // namespace mazestep
