#pragma once

#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "window/window_puzzle.hpp"

namespace mazestep {

/// The verdicts on a folder of programs, above the board in Judge mode. A click opens a program's failing
/// maze.
class ClassTable : public QWidget {
public:
    explicit ClassTable(const PanelContext& context);

private:
    void refresh();
    void refreshPrograms();
    void refreshTests();

    Session& session_;
    QLabel* summary_;
    QPushButton* ownTests_;
    QPushButton* csv_;
    QTreeWidget* programs_;
    QTreeWidget* tests_;
};

}  // namespace mazestep
