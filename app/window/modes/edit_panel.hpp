#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QWidget>

#include "session/edit/resize.hpp"
#include "session/session.hpp"
#include "window/menus/actions.hpp"

namespace mazestep {

/// The tools, the size and L, and whether the maze is judge-legal.
class EditPanel : public QWidget {
public:
    EditPanel(Session& session, const Actions& actions, QWidget* board);

private:
    QLayout* buildTools();
    void applySide(GridSide side, int length);
    /// These two return why a typed value was refused, if one was.
    QString applyMoves();
    QString applyTyping();
    void refresh();
    void refreshHelp();

    Session& session_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QLineEdit* moves_;
    QLabel* help_;
    QLabel* problem_;
    QLabel* legality_;
    QToolButton* piece_ = nullptr;
};

}  // namespace mazestep
