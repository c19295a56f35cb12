#pragma once

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <map>

#include "window/window_puzzle.hpp"

namespace mazestep {

/// The panel of Explain mode: the chapters, and what the current one says, asks and shows.
class CoursePanel : public QWidget {
public:
    explicit CoursePanel(const PanelContext& context);

private:
    Explainer& explainer() const { return session_.controllers().explainer(session_.document().kind()); }
    QWidget* buildChapterButtons();
    QWidget* buildCodeChoices(const PanelContext& context);
    void refresh();
    void showCounts(const Chapter& chapter);

    Session& session_;
    QButtonGroup* chapters_;
    QWidget* chapterButtons_;
    QLabel* title_;
    QLabel* text_;
    QWidget* counts_;
    QPushButton* offer_;
    QWidget* controls_;
    QPushButton* next_;
    QLabel* counting_;
    QTabBar* views_;
    QComboBox* language_;
    QPushButton* starter_;
    QWidget* codeChoices_;
    QWidget* diagram_;
    QWidget* code_;
    std::map<Kind, QWidget*> figures_;
};

}  // namespace mazestep
