#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>

#include "puzzles/tilt/tilt_controller.hpp"
#include "session/session.hpp"

namespace mazestep {

/// Shows the answer, the reason for it, and the controls of its replay.
class TiltPanel : public QWidget {
public:
    TiltPanel(Session& session, TiltController& controller);

private:
    void refresh();
    QString explanation(const TiltSolution* solution) const;

    Session& session_;
    TiltController& controller_;
    QLabel* answer_;
    QLabel* meaning_;
    QLabel* explanation_;
    QLabel* optimum_;
    QPushButton* findOptimum_;
    QPushButton* resume_;
};

}  // namespace mazestep
