#include "window/panels/tilt_panel.hpp"

#include "mazestep/output.hpp"
#include "render/captions.hpp"
#include "render/text.hpp"
#include "window/panels/sequence_strip.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QWidget* replayFacts(Session& session) {
    auto* facts = new QWidget;
    QFormLayout* form = factForm(facts);
    form->addRow(new SequenceStrip(session));
    QLabel* step = addFact(form, Text::tr("Step"), "tiltStep");
    QLabel* left = addFact(form, Text::tr("Balls left"), "ballsLeft");
    followSteps(session, facts, [=, &session] {
        facts->setVisible(session.scene() && session.shows(Kind::Tilt) && session.mode() == Mode::Watch);
        if (facts->isHidden()) return;
        form->setRowVisible(step, session.playback().timeline().goal > 0);
        step->setText(
            fill(Text::tr("%1 of %2"), session.playback().step(), session.playback().timeline().goal));
        left->setText(toText(session.moment().balls->left.size()));
    });
    return facts;
}

QString searchText(const std::optional<TiltProgress>& bounds) {
    return bounds ? fill(Text::tr("Searching: %1"), boundsText(*bounds)) : Text::tr("Searching…");
}

}  // namespace

TiltPanel::TiltPanel(Session& session)
    : session_(session),
      answer_(answerLabel("tiltAnswer")),
      explanation_(plainLabel({}, "explanation")),
      optimum_(plainLabel({}, "optimum")),
      findOptimum_(pushButton(Text::tr("Find the true optimum"), "findOptimum",
                              [&session] { session.findOptimum(); })),
      resume_(pushButton(Text::tr("Search again"), "resume", [&session] { session.resumeSolving(); })) {
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(headingLabel(Text::tr("Answer")));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{answer_, explanation_, resume_, optimum_, findOptimum_})
        layout->addWidget(widget);
    layout->addSpacing(6);
    layout->addWidget(replayFacts(session));
    follow(session_, this, [this] { refresh(); });
}

QString TiltPanel::explanation(const TiltSolution* solution) const {
    if (solution == nullptr)
        return session_.answers().isWorking() ? searchText(session_.bounds())
                                              : Text::tr("The search was stopped.");
    const std::size_t stuck = session_.scene() ? session_.scene()->stuckCount : 0;
    if (stuck == 0) return explanationOf(*solution);
    return explanationOf(*solution) + " " +
           fill(Text::tr("Cells that never drain are hatched: %1 in all."), stuck);
}

void TiltPanel::refresh() {
    constexpr std::size_t longestHeadline = 11;
    const Answer* answer = session_.answers().at(session_.caseIndex());
    const TiltSolution* solution = answer != nullptr && answer->tilt ? &*answer->tilt : nullptr;
    const std::string text = solution != nullptr ? answerText(*solution) : "…";
    showText(answer_, text.size() > longestHeadline ? fill(Text::tr("%1 tilts"), text.size()) : toText(text));
    explanation_->setText(explanation(solution));
    resume_->setVisible(answer != nullptr ? answer->wasStopped() : !session_.answers().isWorking());

    const std::optional<TiltSolution>& optimum = session_.optimum();
    QString found;
    if (optimum)
        found = fill(Text::tr("With no tilt limit:\n%1\nThe exported answer stays XHAE."),
                     explanationOf(*optimum));
    showText(optimum_, session_.isFindingOptimum() ? searchText(session_.bounds()) : found);
    findOptimum_->setVisible(solution != nullptr && solution->status == TiltStatus::OverLimit &&
                             !session_.isFindingOptimum() &&
                             (!optimum || optimum->status != TiltStatus::Optimal));
}

}  // namespace mazestep
