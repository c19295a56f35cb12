#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QWidget>

#include "session/check/coach.hpp"
#include "window/actions.hpp"

namespace mazestep {

/// Tilting by hand, and "My answer".
class TryPanel : public QWidget {
public:
    TryPanel(Session& session, const Actions& actions, QWidget* board);

    /// Shows the next tilt of a shortest way on, until the position changes.
    void giveHint();

private:
    QWidget* buildHandPlay(QAction* undo);
    void onTyped(const QString& text);
    void refresh();
    QString restText() const;
    QString verdictText() const;

    Session& session_;
    Coach coach_;
    QLineEdit* field_;
    QLabel* mark_;
    QLabel* verdict_;
    QLabel* right_;
    QLabel* help_;
    QLabel* used_ = nullptr;
    QLabel* rest_ = nullptr;
    QLabel* hint_ = nullptr;
    QWidget* handPlay_;
    std::optional<std::string> hintedAfter_;
};

}  // namespace mazestep
