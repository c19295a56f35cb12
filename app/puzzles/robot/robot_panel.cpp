#include "puzzles/robot/robot_panel.hpp"

#include "mazestep/output.hpp"
#include "puzzles/robot/formula_label.hpp"
#include "puzzles/robot/robot_animation.hpp"
#include "puzzles/robot/robot_words.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

const RobotAnimation* robotAnimationOf(const Session& session) {
    return dynamic_cast<const RobotAnimation*>(session.animation().get());
}

QWidget* cycleFacts(Session& session) {
    auto* facts = new QWidget;
    QFormLayout* form = factForm(facts);
    CountLabel* moves = addCount(form, "L", "moves");
    CountLabel* tail = addCount(form, Text::tr("Tail"), "tail");
    CountLabel* period = addCount(form, Text::tr("Period"), "period");
    auto* placing = new FormulaLabel;
    placing->setObjectName("placing");
    form->addRow(new QWidget);
    form->addRow(headingLabel(Text::tr("The first step with L's state")));
    form->addRow(placing);
    follow(session, facts, Change::Animation, [=, &session] {
        const Timeline& timeline = session.playback().timeline();
        facts->setVisible(timeline.hasCycle());
        moves->setCount(timeline.goal);
        tail->setCount(timeline.laps.tail);
        period->setCount(timeline.laps.period);
        placing->setFormula(placingText(timeline.laps, timeline.goal));
    });
    return facts;
}

QWidget* positionFacts(Session& session, QAction* goToEntry) {
    auto* facts = new QWidget;
    QFormLayout* form = factForm(facts);
    form->addRow(headingLabel(Text::tr("Now")));
    CountLabel* step = addCount(form, Text::tr("Step"), "step");
    CountLabel* lap = addCount(form, Text::tr("Lap"), "lap");
    QLabel* state = addFact(form, Text::tr("Robot"), "state");
    form->addRow(pushButton(goToEntry->toolTip(), "goToEntry", [goToEntry] { goToEntry->trigger(); }));
    followSteps(session, facts, Change::Mode, [=, &session] {
        const Playback& playback = session.playback();
        const RobotAnimation* animation = robotAnimationOf(session);
        facts->setVisible(animation != nullptr && animation->answer() && session.mode() == Mode::Watch);
        if (facts->isHidden()) return;
        const std::uint64_t number = playback.timeline().laps.lapOf(playback.step());
        step->setCount(playback.step());
        number > 0 ? lap->setCount(number) : lap->setWords(Text::tr("in the tail"));
        state->setText(toText(answerText(animation->walk()->stateAt(playback.step()))));
    });
    return facts;
}

}  // namespace

RobotPanel::RobotPanel(Session& session, const Actions& actions) {
    QLabel* answer = answerLabel("robotAnswer");
    QLabel* meaning = plainLabel({}, "answerMeaning");
    QLabel* lack = plainLabel({}, "lack");
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(headingLabel(Text::tr("Answer")));
    layout->addWidget(answer);
    layout->addWidget(meaning);
    layout->addWidget(lack);
    layout->addWidget(cycleFacts(session));
    layout->addSpacing(6);
    layout->addWidget(positionFacts(session, actions[Act::CycleEntry]));
    follow(session, this, Change::Animation | Change::Mazes, [=, &session] {
        const RobotAnimation* animation = robotAnimationOf(session);
        const std::optional<RobotState> state = animation != nullptr ? animation->answer() : std::nullopt;
        showText(answer, state ? toText(answerText(*state)) : QString());
        showText(meaning, state ? stateText(*state) : QString());
        showText(lack, session.shows(Kind::Robot) ? robotLack(*session.maze()) : QString());
    });
}

}  // namespace mazestep
