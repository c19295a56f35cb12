#pragma once

#include <QSplitter>
#include <QWidget>
#include <array>

#include "window/board/board_view.hpp"
#include "window/menus/actions.hpp"
#include "window/window_layout.hpp"
#include "window/workbench.hpp"

namespace mazestep {

/// Cases on the left, the board with its question and transport in the centre, the mode's panels on the
/// right.
class Workspace : public QWidget {
public:
    Workspace(Workbench& bench, WindowLayout& windowLayout, const Actions& actions, BoardView* board);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void arrange();

    Workbench& bench_;
    WindowLayout& windowLayout_;
    BoardView* board_;
    QSplitter* splitter_;
    std::array<int, 2> usualWidths_{};  ///< Those of the cases and the panel, when they were last set.
};

}  // namespace mazestep
