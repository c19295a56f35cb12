#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QWidget>

#include "window/window_puzzle.hpp"

namespace mazestep {

/// "My answer" and how it was judged, below whatever the puzzle adds.
class TryPanel : public QWidget {
public:
    explicit TryPanel(const PanelContext& context);

private:
    void refresh();
    QString reasonText() const;

    Session& session_;
    QLineEdit* field_;
    QLabel* mark_;
    QLabel* reason_;
    QLabel* right_;
    QLabel* prompt_;
    QPushButton* giveUp_;
};

}  // namespace mazestep
