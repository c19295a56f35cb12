#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>

#include "session/session.hpp"

namespace mazestep {

/// The answer, why it is that, and its replay.
class TiltPanel : public QWidget {
public:
    explicit TiltPanel(Session& session);

private:
    void refresh();
    QString explanation(const TiltSolution* solution) const;

    Session& session_;
    QLabel* answer_;
    QLabel* explanation_;
    QLabel* optimum_;
    QPushButton* findOptimum_;
    QPushButton* resume_;
};

}  // namespace mazestep
