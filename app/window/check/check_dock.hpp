#pragma once

#include <QDockWidget>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

#include "window/workbench.hpp"

namespace mazestep {

class RunOptionsRow;

/// "Find my bug": the user's program, its output, and what is wrong with it.
class CheckDock : public QDockWidget {
    Q_OBJECT
public:
    explicit CheckDock(Workbench& bench);

    /// Shows the dock with the focus in it.
    void open();
    /// Makes the file the program to test, and runs nothing.
    void useSource(const QString& path);
    void browseForSource();

    void runProgram();
    void findFailure();
    void copyFailingInput();

signals:
    /// The keys can go back to the board.
    void commandTaken();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildProgramRow();
    QLayout* buildOptionsRow();
    QWidget* buildResults();
    void setProgram(const QString& text);
    /// Returns false, and puts the focus in the field at fault, if there is nothing to run yet.
    bool prepareToRun();
    QString invitation() const;
    void refresh();

    Workbench& bench_;
    Checker& checker_;
    QLineEdit* program_;
    RunOptionsRow* options_;
    QPlainTextEdit* output_;
    QPlainTextEdit* report_;
    QPlainTextEdit* debug_;
    QPushButton* openOutput_ = nullptr;
    QPushButton* copy_ = nullptr;
    QPushButton* longer_ = nullptr;
    QTimer typingPause_;
    bool outputIsUsers_ = false;
    bool wantsSearch_ = false;  ///< Enter in the program's field does what was last asked for.
    bool wasShown_ = false;
};

}  // namespace mazestep
