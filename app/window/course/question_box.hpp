#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "window/window_puzzle.hpp"

namespace mazestep {

/// Asks the question of the current step, and says what came of the last answer.
class QuestionBox : public QWidget {
public:
    explicit QuestionBox(const PanelContext& context);

private:
    Quiz& quiz() const { return session_.controllers().explainer(session_.document().kind()).quiz(); }
    void answer(const QString& choice);
    void refresh();

    Session& session_;
    QLabel* outcome_;
    QLabel* question_;
    QLineEdit* field_;
    QPushButton* yes_;
    QPushButton* no_;
    QPushButton* check_;
    QPushButton* skip_;
    QPushButton* next_;
    QPushButton* stop_;
};

/// Switches the questions on or off, and remembers that.
void setAsksQuestions(Session& session, Settings& settings, bool asks);

}  // namespace mazestep
