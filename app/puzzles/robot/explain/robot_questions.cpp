#include "puzzles/robot/explain/robot_questions.hpp"

#include <algorithm>
#include <set>

#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "puzzles/robot/robot_figures.hpp"
#include "puzzles/robot/robot_words.hpp"

namespace mazestep {
namespace {

using Marks = Question::Marks;

void paintState(QPainter& painter, const PaintContext& context, std::optional<RobotState> state,
                bool isGiven) {
    if (state && context.viewport.shows(state->cell))
        paintGhost(painter, context.viewport.centreOf(state->cell), context.viewport.markSize(),
                   state->heading, isGiven, context.theme);
}

Question moveQuestion(std::uint64_t step, RobotState before, RobotState after) {
    const auto tidy = [](const QString& typed) {
        const std::optional<RobotState> state =
            parseRobotAnswer(typed.toUpper().replace(',', ' ').simplified().toStdString());
        return state ? toText(answerText(*state)) : QString();
    };
    // A robot that has stepped onto a neighbouring cell faces away from where it stood.
    const auto pick = [before, tidy](const QString& answer, Cell cell) {
        const std::optional<RobotState> old = parseRobotAnswer(tidy(answer).toStdString());
        Heading heading = before.heading;
        for (const Heading way : allHeadings)
            if (ahead(before.cell, way) == cell) heading = way;
        return toText(
            answerText(RobotState{cell, old && old->cell == cell ? turnedRight(old->heading) : heading}));
    };
    return {.step = step,
            .form = Question::Form::OnBoard,
            .text = Text::tr("Where is the robot after its next move? Click the cell, or type the state."),
            .right = toText(answerText(after)),
            .reason =
                fill(Text::tr("It turns right only while its way is blocked: %1."), moveText(before, after)),
            .example = Text::tr("row column heading"),
            .tidy = tidy,
            .pick = pick,
            .paint = [](QPainter& painter, const PaintContext& context, Marks marks, const QString& answer) {
                paintState(painter, context, parseRobotAnswer(answer.toStdString()), marks == Marks::Given);
            }};
}

Question newStateQuestion(const FirstVisits& visits, std::uint64_t step, QString reason) {
    const RobotState state = visits.stateAt(step);
    return {.step = step - 1,
            .form = Question::Form::YesOrNo,
            .text = fill(Text::tr("The next move leads to %1. Is this state new?"), answerText(state)),
            .right = step < visits.repeat() ? Question::yes : Question::no,
            .reason = std::move(reason),
            .paint = [state](QPainter& painter, const PaintContext& context, Marks marks, const QString&) {
                if (marks != Marks::Given) paintState(painter, context, state, false);
            }};
}

}  // namespace

std::vector<Question> moveQuestions(const RobotWalk& walk) {
    constexpr std::uint64_t mostMoves = 60;
    std::vector<Question> questions;
    std::set<int> askedTurns;
    for (std::uint64_t step = 0; step < mostMoves; ++step) {
        const RobotState before = walk.stateAt(step);
        const RobotState after = walk.stateAt(step + 1);
        if (askedTurns.insert(std::min(turnsBetween(before.heading, after.heading), 2)).second)
            questions.push_back(moveQuestion(step, before, after));
    }
    return questions;
}

std::vector<Question> tableQuestions(const VisitScript& script) {
    const FirstVisits& visits = script.visits();
    std::vector<Question> questions;
    if (const std::optional<std::uint64_t> step = script.firstCrossing())
        questions.push_back(newStateQuestion(
            visits, *step,
            fill(Text::tr("The robot was on that cell at step %1, but with another heading."),
                 countText(*script.earlierOnCell(*step)))));
    const QString tail = countText(visits.tail());
    const QString repeat = countText(visits.repeat());
    questions.push_back(newStateQuestion(
        visits, visits.repeat(), fill(Text::tr("It had that cell and that heading at step %1."), tail)));
    questions.push_back(
        {.step = visits.repeat() - 1,
         .text = fill(Text::tr("Step %1 repeats step %2. What is the period?"), repeat, tail),
         .right = toText(visits.period()),
         .reason = fill(Text::tr("One lap takes the moves between the two visits: %1 - %2."), repeat, tail)});
    return questions;
}

std::vector<Question> placingQuestions(const VisitLesson& lesson) {
    const VisitScript& script = lesson.script();
    const FirstVisits& visits = script.visits();
    const std::uint64_t folded = visits.fold(script.moves());
    const bool isInTail = script.moves() < visits.tail();
    const auto paint = [visits](QPainter& painter, const PaintContext& context, Marks marks,
                                const QString& answer) {
        if (!answer.isEmpty())
            paintState(painter, context, visits.stateAt(answer.toULongLong()), marks == Marks::Given);
    };
    // It is asked just before the step that names the answer.
    return {{.step = script.lastStep() - (isInTail ? 1 : 2) - lesson.firstStep(),
             .text = Text::tr("Which step of the table has the state of step L?"),
             .right = toText(folded),
             .reason = isInTail ? Text::tr("L falls within the tail, before the cycle starts.")
                                : fill(Text::tr("The cycle starts at step %1, and %2 more is step %3."),
                                       countText(visits.tail()), countText(folded - visits.tail()),
                                       countText(folded)),
             .paint = paint}};
}

}  // namespace mazestep
