#pragma once

#include <QLabel>

#include "session/session.hpp"
#include "window/window_layout.hpp"

namespace mazestep {

/// The line above the board: the case and its question. While presenting it also has the answer and the
/// tilts, since the panel is gone.
class QuestionBar : public QWidget {
public:
    QuestionBar(Session& session, const WindowLayout& windowLayout);

private:
    void refresh();
    void refreshSequence();

    Session& session_;
    const WindowLayout& windowLayout_;
    QLabel* question_;
    QLabel* answer_;
    QLabel* sequence_;
    QWidget* paging_;
};

}  // namespace mazestep
