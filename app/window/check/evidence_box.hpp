#pragma once

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <array>

#include "session/session.hpp"

namespace mazestep {

/// The facts about the last run, and then its diagnosis or the next step.
class EvidenceBox : public QWidget {
public:
    explicit EvidenceBox(Session& session);

    void refresh();

private:
    void replay();

    Session& session_;
    std::array<QLabel*, mostFacts> facts_{};
    QLabel* diagnosis_;
    QLabel* nextStep_;
    QPlainTextEdit* listing_;
    QPushButton* replay_;
};

}  // namespace mazestep
