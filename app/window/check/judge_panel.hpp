#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include "window/window_puzzle.hpp"

namespace mazestep {

class EvidenceBox;
class TestList;

/// The panel of Judge mode: the program, its tests, the verdict and what is wrong.
class JudgePanel : public QWidget {
public:
    explicit JudgePanel(const PanelContext& context);

private:
    QLayout* buildProgramRow(const PanelContext& context);
    QWidget* buildAnswers();
    void addOptions(const PanelContext& context);
    void refresh();
    void refreshVerdict();
    void refreshAnswers();

    Session& session_;
    QLineEdit* program_;
    QPushButton* judge_;
    QLabel* prompt_;
    TestList* tests_;
    QLabel* verdict_;
    QLabel* report_;
    EvidenceBox* evidence_;
    QLabel* yourAnswer_ = nullptr;
    QLabel* rightAnswer_ = nullptr;
    QWidget* answers_;
    QPlainTextEdit* debug_;
    QPushButton* copy_;
    QPushButton* longer_;
    QLabel* limits_;
};

}  // namespace mazestep
