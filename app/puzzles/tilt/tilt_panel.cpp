#include "puzzles/tilt/tilt_panel.hpp"

#include "mazestep/output.hpp"
#include "puzzles/tilt/explain/lesson_panel.hpp"
#include "puzzles/tilt/sequence_strip.hpp"
#include "puzzles/tilt/tilt_frame.hpp"
#include "puzzles/tilt/tilt_words.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QWidget* replayFacts(Session& session) {
    auto* facts = new QWidget;
    QFormLayout* form = factForm(facts);
    form->addRow(new SequenceStrip(session));
    QLabel* step = addFact(form, Text::tr("Step"), "tiltStep");
    QLabel* left = addFact(form, Text::tr("Balls left"), "ballsLeft");
    followSteps(session, facts, Change::Mode, [=, &session] {
        const auto* frame = dynamic_cast<const TiltFrame*>(session.frame());
        facts->setVisible(frame != nullptr && session.mode() == Mode::Watch);
        if (facts->isHidden()) return;
        form->setRowVisible(step, session.playback().timeline().goal > 0);
        step->setText(
            fill(Text::tr("%1 of %2"), session.playback().step(), session.playback().timeline().goal));
        left->setText(toText(frame->ballsLeft()));
    });
    return facts;
}

}  // namespace

TiltPanel::TiltPanel(Session& session, TiltController& controller)
    : session_(session),
      controller_(controller),
      answer_(answerLabel("tiltAnswer")),
      meaning_(faintLabel({}, "tiltMeaning")),
      explanation_(plainLabel({}, "explanation")),
      optimum_(plainLabel({}, "optimum")),
      findOptimum_(pushButton(Text::tr("Find the true optimum"), "findOptimum",
                              [&controller] { controller.findOptimum(); })),
      resume_(pushButton(Text::tr("Search again"), "resume", [&session] { session.resumeSolving(); })) {
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(headingLabel(Text::tr("Answer")));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{answer_, meaning_, explanation_, resume_, optimum_, findOptimum_})
        layout->addWidget(widget);
    layout->addWidget(whyButtons(session));
    layout->addSpacing(6);
    layout->addWidget(replayFacts(session));
    follow(session_, this, Change::Answers | Change::Controller | Change::Animation, [this] { refresh(); });
}

QString TiltPanel::explanation(const TiltSolution* solution) const {
    if (solution == nullptr)
        return session_.answers().isWorking() ? searchText(session_.answers().boundsOf(session_.caseIndex()))
                                              : Text::tr("The search was stopped.");
    const auto* animation = dynamic_cast<const TiltAnimation*>(session_.animation().get());
    const std::size_t stuck = animation != nullptr ? animation->stuckCount() : 0;
    if (stuck == 0) return explanationOf(*solution);
    if (!animation->hasHole()) return Text::tr("This board has no hole yet.");
    return explanationOf(*solution) + " " +
           fill(Text::tr("Cells that never drain are hatched: %1 in all."), stuck);
}

void TiltPanel::refresh() {
    constexpr std::size_t longestHeadline = 11;
    const Answer* answer = session_.answer();
    const TiltSolution* solution = solutionIn(answer);
    const std::string text = solution != nullptr ? answerText(*solution) : "…";
    showText(answer_, text.size() > longestHeadline ? fill(Text::tr("%1 tilts"), text.size()) : toText(text));
    QString meaning;
    if (solution != nullptr && !text.empty())
        meaning = text == "XHAE" ? Text::tr("XHAE says that no sequence will do.")
                                 : Text::tr("L, R, U and D tilt left, right, up and down.");
    showText(meaning_, meaning);
    explanation_->setText(explanation(solution));
    resume_->setVisible(answer != nullptr ? answer->wasStopped() : !session_.answers().isWorking());

    const std::optional<TiltSolution>& optimum = controller_.optimum();
    QString found;
    if (optimum)
        found = fill(Text::tr("With no tilt limit:\n%1\nThe exported answer stays XHAE."),
                     explanationOf(*optimum));
    showText(optimum_, controller_.isFindingOptimum() ? searchText(controller_.optimumBounds()) : found);
    findOptimum_->setVisible(solution != nullptr && solution->status == TiltStatus::OverLimit &&
                             !controller_.isFindingOptimum() &&
                             (!optimum || optimum->status != TiltStatus::Optimal));
}

}  // namespace mazestep
