#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QWidget>

#include "window/actions.hpp"
#include "window/board/board_editor.hpp"

namespace mazestep {

/// The tools, the size and L.
class EditPanel : public QWidget {
public:
    EditPanel(Session& session, const Actions& actions, BoardEditor& editor, QWidget* board);

private:
    QLayout* buildTools(BoardEditor& editor);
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
