#include "puzzles/robot/explain/visit_script.hpp"

#include <algorithm>
#include <utility>

#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "puzzles/robot/robot_words.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

QString stateLabel(RobotState state) {
    return toText(answerText(state));
}

}  // namespace

VisitScript::VisitScript(const Maze& maze, FirstVisits visits)
    : visits_(std::move(visits)),
      moves_(maze.moves),
      falseReturn_(falseReturn(RobotWalk(maze))),
      endPhases_{VisitPhase::Repeat, VisitPhase::Cycle} {
    if (falseReturn_) endPhases_.push_back(VisitPhase::FalseReturn);
    if (moves_ >= visits_.tail())
        endPhases_.insert(endPhases_.end(),
                          {VisitPhase::LeaveTail, VisitPhase::DropLaps, VisitPhase::AddTail});
    endPhases_.push_back(VisitPhase::Answer);
}

VisitPhase VisitScript::phaseAt(std::uint64_t step) const {
    return step < visits_.repeat() ? VisitPhase::Walk
                                   : endPhases_[static_cast<std::size_t>(step - visits_.repeat())];
}

std::uint64_t VisitScript::shownStep(std::uint64_t step) const {
    const VisitPhase phase = phaseAt(step);
    if (phase <= VisitPhase::Repeat) return step;
    if (phase == VisitPhase::FalseReturn) return *falseReturn_;
    return phase >= VisitPhase::AddTail ? visits_.fold(moves_) : visits_.tail();
}

QString VisitScript::walkCaption(std::uint64_t step) const {
    const RobotState state = visits_.stateAt(step);
    if (step == 0)
        return fill(Text::tr("A state is a cell and a heading. The start, %1, goes into the table of first "
                             "visits as step 0."),
                    stateLabel(state));
    if (const std::optional<std::uint64_t> before = earlierOnCell(step))
        return fill(
            Text::tr("The table has %2 from step %1, but this is %3. Same cell, another heading: no repeat."),
            countText(*before), stateLabel(visits_.stateAt(*before)), stateLabel(state));
    return fill(Text::tr("The robot %1. The state %2 is new, so it goes into the table."),
                moveText(visits_.stateAt(step - 1), state), stateLabel(state));
}

QString VisitScript::caption(std::uint64_t step) const {
    const std::uint64_t rest = moves_ - std::min(moves_, visits_.tail());
    const QString tail = countText(visits_.tail());
    const QString period = countText(visits_.period());
    const QString shown = countText(shownStep(step));
    const QString state = stateLabel(visits_.stateAt(shownStep(step)));
    switch (phaseAt(step)) {
        case VisitPhase::Walk: return walkCaption(step);
        case VisitPhase::Repeat:
            return fill(Text::tr("The state %1 was first seen at step %2, so the period is %3 - %2 = %4."),
                        state, tail, shown, period);
        case VisitPhase::Cycle:
            return fill(visits_.tail() == 0
                            ? Text::tr("The same state leads to the same moves, so steps %1 to %2 repeat for "
                                       "ever: the cycle. The start is on it, so there is no tail.")
                            : Text::tr("The same state leads to the same moves, so steps %1 to %2 repeat for "
                                       "ever: the cycle. The steps before it never come again: the tail."),
                        tail, countText(visits_.repeat() - 1));
        case VisitPhase::FalseReturn:
            return fill(Text::tr("The start's cell is on the cycle, but its heading is not: step %1 has %2, "
                                 "never %3. Taking that for the start is the classic wrong answer."),
                        shown, state, stateLabel(visits_.stateAt(0)));
        case VisitPhase::LeaveTail:
            return fill(Text::tr("The tail takes %1 of the L moves, which leaves %2 to make on the cycle."),
                        tail, countText(rest));
        case VisitPhase::DropLaps:
            return fill(Text::tr("A lap of %1 moves ends where it began, so whole laps change nothing. "
                                 "Taking away %2 of them leaves %3."),
                        period, countText(rest / visits_.period()), countText(rest % visits_.period()));
        case VisitPhase::AddTail:
            return fill(Text::tr("The cycle starts at step %1, and %2 more is step %3."), tail,
                        countText(rest % visits_.period()), shown);
        default:
            return fill(
                moves_ < visits_.tail()
                    ? Text::tr("L falls within the tail, so the table has it already: the answer is %2, at "
                               "step %1.")
                    : Text::tr("After L moves the robot is as it was at step %1, which is in the table: the "
                               "answer is %2."),
                shown, state);
    }
}

QStringList VisitScript::placingLines(VisitPhase phase) const {
    const std::uint64_t tail = visits_.tail();
    const std::uint64_t folded = visits_.fold(moves_);
    QStringList lines{fill(Text::tr("tail = %1"), countText(tail)),
                      fill(Text::tr("period = %1 - %2 = %3"), countText(visits_.repeat()), countText(tail),
                           countText(visits_.period()))};
    if (phase >= VisitPhase::LeaveTail && moves_ >= tail) {
        lines << fill(Text::tr("rest = L - %1 = %2"), countText(tail), countText(moves_ - tail));
        if (phase >= VisitPhase::DropLaps)
            lines << fill(Text::tr("offset = rest mod %1 = %2"), countText(visits_.period()),
                          countText(folded - tail));
        if (phase >= VisitPhase::AddTail)
            lines << fill(Text::tr("folded = %1 + %2 = %3"), countText(tail), countText(folded - tail),
                          countText(folded));
    }
    if (phase == VisitPhase::Answer)
        lines << fill(Text::tr("step %1 has %2"), countText(folded), stateLabel(visits_.stateAt(folded)));
    return lines;
}

QString VisitScript::tableRow(Cell cell, std::uint64_t step) const {
    QStringList entries;
    for (const Heading heading : allHeadings)
        if (const auto first = visits_.firstStepIn({cell, heading}); first && *first <= step)
            entries << fill(Text::tr("facing %1 at step %2"), headingLetter(heading), countText(*first));
    return entries.isEmpty() ? Text::tr("not in the table")
                             : fill(Text::tr("first visits: %1"), entries.join(", "));
}

CodePoint VisitScript::codePoint(std::uint64_t step) const {
    const auto value = [](std::string_view name, auto number) {
        return CodePoint::Value{name, std::to_string(number)};
    };
    const CodePoint::Value tail = value("tail", visits_.tail());
    const CodePoint::Value period = value("period", visits_.period());
    const CodePoint::Value moves = value("L", moves_);
    const CodePoint::Value rest = value("rest", moves_ - visits_.tail());
    const CodePoint::Value offset = value("offset", visits_.fold(moves_) - visits_.tail());
    const CodePoint::Value folded = value("folded", visits_.fold(moves_));
    const RobotState state = visits_.stateAt(std::min(step, visits_.repeat()));
    const CodePoint::Value walked = value("step", std::min(step, visits_.repeat()));
    switch (phaseAt(step)) {
        case VisitPhase::Walk:
            return {"record",
                    {walked, value("row", state.cell.row), value("col", state.cell.column),
                     value("dir", indexOf(state.heading))}};
        case VisitPhase::Repeat: return {"tail", {walked, tail}};
        case VisitPhase::Cycle:
        case VisitPhase::FalseReturn: return {"period", {walked, tail, period}};
        case VisitPhase::LeaveTail: return {"rest", {moves, tail, rest}};
        case VisitPhase::DropLaps: return {"offset", {rest, period, offset}};
        case VisitPhase::AddTail: return {"folded", {tail, offset, folded}};
        default:
            return moves_ < visits_.tail() ? CodePoint{"inTail", {moves, tail}}
                                           : CodePoint{"answer", {folded}};
    }
}

std::optional<std::uint64_t> VisitScript::earlierOnCell(std::uint64_t step) const {
    std::optional<std::uint64_t> before;
    for (const Heading heading : allHeadings)
        if (const auto first = visits_.firstStepIn({visits_.stateAt(step).cell, heading});
            first && *first < step)
            before = std::max(*first, before.value_or(0));
    return before;
}

std::optional<std::uint64_t> VisitScript::firstCrossing() const {
    constexpr std::uint64_t mostSteps = 2000;
    for (std::uint64_t step = 1; step < std::min(visits_.repeat(), mostSteps); ++step)
        if (earlierOnCell(step)) return step;
    return std::nullopt;
}

Notes VisitScript::notes(std::uint64_t step) const {
    const VisitPhase phase = phaseAt(step);
    Notes notes{.idea = Text::tr("The robot goes ahead and turns right at walls. L may be huge, but some "
                                 "state must come again, and then all repeats."),
                .point = codePoint(step)};
    notes.factRoom = 6;
    if (phase != VisitPhase::Walk) {
        notes.heading = fill(Text::tr("Placing L = %1"), countText(moves_));
        notes.facts = placingLines(phase);
        if (phase != VisitPhase::Cycle && phase != VisitPhase::FalseReturn)
            notes.newFact = static_cast<int>(notes.facts.size()) - 1;
        return notes;
    }
    const RobotState state = visits_.stateAt(step);
    notes.heading = Text::tr("The table for this cell");
    for (const Heading heading : allHeadings) {
        const RobotState entry{state.cell, heading};
        const std::optional<std::uint64_t> first = visits_.firstStepIn(entry);
        notes.facts << (first && *first <= step
                            ? fill(Text::tr("%1: first at step %2"), stateLabel(entry), countText(*first))
                            : fill(Text::tr("%1: not seen"), stateLabel(entry)));
    }
    notes.newFact = static_cast<int>(indexOf(state.heading));
    return notes;
}

}  // namespace mazestep
