#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>

#include "puzzles/tilt/tilt_coach.hpp"
#include "session/session.hpp"

namespace mazestep {

/// The answer, why it is that, and its replay.
class TiltPanel : public QWidget {
public:
    TiltPanel(Session& session, TiltCoach& coach);

private:
    void refresh();
    QString explanation(const TiltSolution* solution) const;

    Session& session_;
    TiltCoach& coach_;
    QLabel* answer_;
    QLabel* explanation_;
    QLabel* optimum_;
    QPushButton* findOptimum_;
    QPushButton* resume_;
};

}  // namespace mazestep
