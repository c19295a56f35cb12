#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QWidget>

#include "session/session.hpp"
#include "window/menus/actions.hpp"

namespace mazestep {

/// The tools, the size and L.
class EditPanel : public QWidget {
public:
    EditPanel(Session& session, const Actions& actions, QWidget* board);

private:
    QLayout* buildTools();
    void applySize();
    void applyMoves();
    void refresh();

    Session& session_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QLineEdit* moves_;
    QLabel* problem_;
    QToolButton* piece_ = nullptr;
};

}  // namespace mazestep
