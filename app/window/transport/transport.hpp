#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QWidget>

#include "session/session.hpp"
#include "window/menus/actions.hpp"
#include "window/modes/modes.hpp"
#include "window/window_layout.hpp"

namespace mazestep {

/// Stands under the board, with the caption, the timeline, the buttons, the lap counter and the speed.
class Transport : public QWidget {
public:
    Transport(Session& session, const Modes& modes, const WindowLayout& windowLayout, const Actions& actions,
              QWidget* board);

private:
    QWidget* buildLapCounter(QWidget* board);
    void goToLap(std::uint64_t lap);
    void refresh();

    Session& session_;
    const Modes& modes_;
    QAction* play_;
    QLabel* speed_;
    QLineEdit* lap_;
    QWidget* lapCounter_;
    bool showsPause_ = false;
};

}  // namespace mazestep
