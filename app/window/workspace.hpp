#pragma once

#include <QWidget>

#include "window/board/board_view.hpp"
#include "window/menus/actions.hpp"
#include "window/window_layout.hpp"
#include "window/workbench.hpp"

namespace mazestep {

/// Cases on the left, the board in the centre, the mode's panels on the right, the transport below.
class Workspace : public QWidget {
public:
    Workspace(Workbench& bench, const WindowLayout& windowLayout, const Actions& actions, BoardView* board);
};

}  // namespace mazestep
