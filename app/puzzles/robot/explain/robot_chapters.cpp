#include "puzzles/robot/explain/robot_chapters.hpp"

#include <array>

#include "judge/robot/problem.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "puzzles/robot/robot_words.hpp"

namespace mazestep {
namespace {

constexpr std::uint64_t movesPerSecond = 1'000'000'000;

QString walkingTime(std::uint64_t moves) {
    const double seconds = static_cast<double>(moves) / movesPerSecond;
    const std::array<std::pair<double, QString>, 5> units{{{365.25 * 86'400, Text::tr("%1 years")},
                                                           {86'400, Text::tr("%1 days")},
                                                           {3600, Text::tr("%1 hours")},
                                                           {60, Text::tr("%1 minutes")},
                                                           {0.5, Text::tr("%1 s")}}};
    for (const auto& [length, words] : units)
        if (seconds >= 2 * length)
            return fill(words, QString::number(seconds / std::max(length, 1.0), 'f', 0));
    return Text::tr("under 1 s");
}

Chapter questionChapter(const Maze& maze) {
    return {
        .text = fill(
            Text::tr("The robot starts at %1. In one move it turns right until the cell ahead is free, and "
                     "then steps onto that cell. The edge counts as a wall, and a turn is no move. The "
                     "answer is its row, its column and its heading (N, E, S or W) after move L = %2."),
            stateText(*maze.robot), countText(maze.moves))};
}

Chapter walkingChapter(const Maze& maze) {
    const int allowed = robotProblem().seconds;
    return {.text = fill(Text::tr("A loop that makes the moves one by one is right, but even a fast one "
                                  "manages only about %1 a second. The judge allows %2 s, and its L can be "
                                  "%3, which would take %4. So most of the moves must be skipped."),
                         countText(movesPerSecond), allowed, countText(judgeMaxMoves),
                         walkingTime(judgeMaxMoves)),
            .counts = {{Text::tr("L in this maze"), countText(maze.moves)},
                       {Text::tr("time to walk it"), walkingTime(maze.moves)}},
            .offer = maze.moves / movesPerSecond > static_cast<std::uint64_t>(allowed)
                         ? QString()
                         : Text::tr("Show a maze whose L is too large")};
}

Chapter statesChapter(const Maze& maze, const VisitScript* script) {
    const Grid& grid = maze.grid;
    const QString states = countText(std::uint64_t{4} * grid.height() * grid.width());
    Chapter chapter{
        .text = fill(Text::tr("The next move depends only on the robot's cell and heading, which together "
                              "are its state. This maze has at most 4 × %1 × %2 = %3 states, so by step %3 "
                              "one of them must come again. From then on the same moves repeat for ever. "
                              "Even the judge's largest maze has only %4 states."),
                     grid.height(), grid.width(), states,
                     countText(std::uint64_t{4} * robotMaxSide * robotMaxSide)),
        .counts = {{Text::tr("states at most"), states}},
        .showsDiagram = true};
    if (script != nullptr)
        chapter.counts.emplace_back(Text::tr("step of the first repeat"),
                                    countText(script->visits().repeat()));
    return chapter;
}

Chapter tableChapter(const VisitScript* script) {
    Chapter chapter{
        .text = Text::tr("Note the step of each state's first visit, and stop at a state that has one "
                         "already. Its note is the tail, and the steps since then are the period."),
        .showsCode = true};
    if (script == nullptr) return chapter;
    if (const std::optional<std::uint64_t> step = script->firstCrossing())
        chapter.text += ' ' + fill(Text::tr("A cell alone is no state: steps %1 and %2 are on one cell with "
                                            "two headings, and nothing repeats yet."),
                                   countText(*script->earlierOnCell(*step)), countText(*step));
    else
        chapter.offer = Text::tr("Show why a cell alone is no state");
    return chapter;
}

Chapter placingChapter(const VisitScript* script) {
    Chapter chapter{.text = Text::tr("Whole laps change nothing, so step L has the state of step tail + (L - "
                                     "tail) mod period, which is in the table."),
                    .showsCode = true};
    if (script == nullptr) return chapter;
    const FirstVisits& visits = script->visits();
    // Two steps that lead to the same state stand on the same cell.
    if (visits.tail() > 0)
        chapter.text +=
            ' ' + fill(Text::tr("Mind the heading where the cycle begins: step %1 has %2, but each lap ends "
                                "with %3, first at step %4."),
                       countText(visits.tail() - 1), answerText(visits.stateAt(visits.tail() - 1)),
                       answerText(visits.stateAt(visits.repeat() - 1)), countText(visits.repeat() - 1));
    if (visits.tail() == 0 || script->moves() < visits.repeat())
        chapter.offer = Text::tr("Show a maze with a tail and many laps");
    return chapter;
}

}  // namespace

Chapter robotChapter(RobotChapter chapter, const Maze& maze, const VisitScript* script) {
    if (!canWalk(maze) && chapter != RobotChapter::Writing)
        return {.text = robotLack(maze), .offer = Text::tr("Show a finished maze")};
    switch (chapter) {
        case RobotChapter::Question: return questionChapter(maze);
        case RobotChapter::Walking: return walkingChapter(maze);
        case RobotChapter::States: return statesChapter(maze, script);
        case RobotChapter::Table: return tableChapter(script);
        case RobotChapter::Placing: return placingChapter(script);
        default:
            return {
                .text = Text::tr("The starter reads the mazes and prints the answers, and leaves solve to "
                                 "you. Walk until a state repeats, noting each first visit, and then place "
                                 "L, which needs 64 bits. Write it in any editor, save it, and press Judge."),
                .showsCode = true};
    }
}

}  // namespace mazestep
