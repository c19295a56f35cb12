#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

#include "window/workbench.hpp"

namespace mazestep {

/// "Find my bug": the user's command, its output, and what is wrong with it.
class CheckDock : public QDockWidget {
    Q_OBJECT
public:
    explicit CheckDock(Workbench& bench);

    void runProgram();
    void findFailure();

signals:
    /// The keys can go back to the board.
    void commandTaken();

private:
    QLayout* buildControls();
    QLayout* buildResults();
    /// Returns false, and puts the focus in the field, if there is no command yet.
    bool takeCommand();
    void refresh();

    Workbench& bench_;
    Checker& checker_;
    QLineEdit* command_;
    QComboBox* kind_;
    QSpinBox* timeout_;
    QCheckBox* shortest_;
    QPlainTextEdit* output_;
    QPlainTextEdit* report_;
    QPushButton* run_ = nullptr;
    QPushButton* find_ = nullptr;
    QPushButton* openOutput_ = nullptr;
    QTimer typingPause_;
    bool outputIsUsers_ = false;
    bool wantsSearch_ = false;  ///< Enter in the command field does what was last asked for
};

}  // namespace mazestep
