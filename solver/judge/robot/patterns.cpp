#include <algorithm>
#include <array>
#include <functional>

#include "judge/robot/evidence.hpp"
#include "judge/robot/mistakes.hpp"
#include "judge/robot/problem.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

bool hasRightCell(const Answered& answered) {
    return givenIn(answered).cell == endState(answered.maze).cell;
}

/// The heading is that of the next move, or the robot stands where its cycle begins.
bool hasHeadingOfAnotherMove(const Answered& answered) {
    const RobotWalk walk(answered.maze);
    const std::uint64_t step = walk.fold(answered.maze.moves);
    const RobotState given = givenIn(answered);
    if (given.cell != walk.stateAt(step).cell) return false;
    if (given.heading == walk.stateAt(step + 1).heading) return true;
    const std::uint64_t tail = walk.tail();
    return tail > 0 && answered.maze.moves >= tail && (step == tail || step == tail + walk.period() - 1) &&
           given.heading == walk.stateAt(tail - 1).heading;
}

AnswerTest isPrintedAs(Cell (*printed)(Cell)) {
    return [printed](const Answered& answered) {
        const RobotState right = endState(answered.maze);
        return givenIn(answered) == RobotState{printed(right.cell), right.heading};
    };
}

/// One before the cycle's entry is either the lap's last state or the tail's.
bool isOneMoveEarly(const Answered& answered) {
    const RobotWalk walk(answered.maze);
    const std::uint64_t moves = std::max<std::uint64_t>(answered.maze.moves, 1);
    const RobotState given = givenIn(answered);
    return given == walk.stateAt(moves - 1) ||
           given == walk.stateAt(std::max<std::uint64_t>(walk.fold(moves), 1) - 1);
}

AnswerTest isStateAt(std::uint64_t (*step)(std::uint64_t moves, const RobotWalk& walk)) {
    return [step](const Answered& answered) {
        const RobotWalk walk(answered.maze);
        return givenIn(answered) == walk.stateAt(step(answered.maze.moves, walk));
    };
}

/// Programs with one mistake differ in the heading that they keep, so only the cells are compared.
AnswerPattern likeAModel(RobotMistake mistake, Message clause, Diagnosis diagnosis) {
    const auto fits = [mistake](const Answered& answered) {
        const Maze& maze = answered.maze;
        // A program may get stuck in its search for the cycle, however small L is.
        if (answered.verdict == Verdict::TimeOut)
            return !answerWith(mistake, {maze.grid, maze.robot, judgeMaxMoves});
        const std::optional<RobotState> modelled = answerWith(mistake, maze);
        if (modelled) return modelled->cell == givenIn(answered).cell;
        return answered.given.empty() || mistake == RobotMistake::StartIsWall;
    };
    // A program may look for its cycle only when L is large.
    return {std::move(clause), fits, std::move(diagnosis), mistake != RobotMistake::CycleByCell};
}

std::vector<AnswerPattern> patternsOfKnownMistakes() {
    const Message loopBound = Phrase::tr(
        "Its count of moves seems to be off by one. Check the loop's bound, and the remainder after the "
        "cycle.");
    return {
        {Phrase::tr("it has the right cell with the heading of another move"),
         hasHeadingOfAnotherMove,
         {{"heading", Phrase::tr("Only the heading is wrong. Check the one that it stores where the cycle "
                                 "begins, and that it does not turn after move L.")}}},
        {Phrase::tr("it has the right cell with another heading"), hasRightCell},
        {Phrase::tr("its row and column are both one too small"),
         isPrintedAs([](Cell cell) { return Cell{cell.row - 1, cell.column - 1}; }),
         {{"counts_from_zero",
           Phrase::tr("Check the output line: the judge counts rows and columns from 1.")}},
         true},
        {Phrase::tr("its row and column have changed places"),
         isPrintedAs([](Cell cell) { return Cell{cell.column, cell.row}; }),
         {{"swapped_coordinates",
           Phrase::tr("Check the output line: the judge wants the row first, and then the column.")}},
         true},
        {Phrase::tr("it prints the robot's state one move too early"),
         isOneMoveEarly,
         {{"off_by_one", loopBound}}},
        {Phrase::tr("it prints the robot's state one move too late"),
         isStateAt([](std::uint64_t moves, const RobotWalk& walk) { return walk.fold(moves) + 1; }),
         {{"off_by_one", loopBound}}},
        likeAModel(
            RobotMistake::TurnsLeft, Phrase::tr("it ends like a robot that turns left at a wall"),
            {"turns_left",
             Phrase::tr(
                 "Check the direction of its turn, and the order of its headings. The robot turns right.")}),
        likeAModel(RobotMistake::TurnsAsMoves,
                   Phrase::tr("it ends like a robot that counts each turn as a move"),
                   {"turns_as_moves",
                    Phrase::tr("Check what it counts as a move. A turn is none: only a step ahead counts.")}),
        likeAModel(
            RobotMistake::StartIsWall,
            Phrase::tr("it ends like a robot that cannot enter its start cell again"),
            {"start_is_wall",
             Phrase::tr(
                 "Check its test for a free cell. The start cell is free too, although it holds a letter.")}),
        likeAModel(RobotMistake::CycleByCell,
                   Phrase::tr("it ends like a program that takes a cell seen again for a cycle"),
                   {"cycle_by_cell", Phrase::tr("Check the key of its table of visits. A state repeats only "
                                                "if the heading is the same too.")}),
    };
}

}  // namespace

RobotState givenIn(const Answered& answered) {
    return parseRobotAnswer(answered.given).value_or(RobotState{{-9, -9}});
}

bool losesBitsFrom(int bit, const Answered& answered) {
    const Maze& maze = answered.maze;
    const std::uint64_t kept = maze.moves % (std::uint64_t{1} << bit);
    return kept != maze.moves && givenIn(answered) == endState({maze.grid, maze.robot, kept});
}

std::vector<AnswerPattern> robotPatterns(const Survey& /*survey*/) {
    std::vector<AnswerPattern> patterns = patternsOfKnownMistakes();
    const Diagnosis forgetsTheTail{
        "cycle_arithmetic", Phrase::tr("It seems to forget the moves before the cycle. Check that it takes "
                                       "the tail off L before the remainder, and adds it after.")};
    patterns.insert(
        patterns.end(),
        {{Phrase::tr("it prints the state at the start"),
          isStateAt([](std::uint64_t, const RobotWalk&) { return std::uint64_t{0}; })},
         {Phrase::tr("it prints the state at which the cycle begins"),
          isStateAt([](std::uint64_t, const RobotWalk& walk) { return walk.tail(); })},
         {Phrase::tr("it prints the state at step L modulo the period"),
          isStateAt([](std::uint64_t moves, const RobotWalk& walk) { return moves % walk.period(); }),
          forgetsTheTail},
         {Phrase::tr("it prints the state at step L plus the tail"),
          isStateAt(
              [](std::uint64_t moves, const RobotWalk& walk) { return walk.fold(moves) + walk.tail(); }),
          forgetsTheTail}});
    for (const bool isRow : {true, false})
        patterns.push_back(
            {isRow ? Phrase::tr("only its row is wrong") : Phrase::tr("only its column is wrong"),
             [isRow](const Answered& answered) {
                 const RobotState right = endState(answered.maze);
                 const RobotState given = givenIn(answered);
                 return given.heading == right.heading &&
                        (isRow ? given.cell.column == right.cell.column : given.cell.row == right.cell.row);
             }});
    for (int bit = 59; bit >= 8; --bit)
        patterns.push_back({Phrase::tr("it prints the state at step L modulo 2^%1").with(bit),
                            std::bind_front(losesBitsFrom, bit)});
    const auto isNoState = [](const Answered& answered) { return !parseRobotAnswer(answered.given); };
    const auto isOutside = [](const Answered& answered) {
        return !answered.maze.grid.contains(givenIn(answered).cell);
    };
    const auto isInWall = [](const Answered& answered) {
        return answered.maze.grid.at(givenIn(answered).cell) == Tile::Wall;
    };
    const auto isOnTheWalk = [](const Answered& answered) {
        return firstStepIn(RobotWalk(answered.maze), givenIn(answered)).has_value();
    };
    patterns.insert(
        patterns.end(),
        {plainPattern(Phrase::tr("what it prints is not a row, a column and a heading"), isNoState, 0.2),
         plainPattern(Phrase::tr("it puts the robot outside the maze"), isOutside, 0.3),
         plainPattern(Phrase::tr("it puts the robot in a wall or outside the maze"), isInWall, 0.2),
         plainPattern(Phrase::tr("it prints a state that the robot is in at another step"), isOnTheWalk, 0.9),
         plainPattern(Phrase::tr("it prints a state that the robot is never in"), std::not_fn(isOnTheWalk),
                      0.1)});
    return patterns;
}

std::vector<Fact> misprintedHeadings(const Survey& survey) {
    // Only answers with the right cell show which letter stands for which heading.
    std::array<std::array<int, 4>, 4> printedFor{};
    std::array<int, 4> printed{};
    std::array<int, 4> due{};
    for (const std::vector<Answered>* answers : {&survey.wrong(), &survey.right()})
        for (const Answered& answered : *answers) {
            const std::optional<RobotState> given = parseRobotAnswer(answered.given);
            if (!given) continue;
            const RobotState right = endState(answered.maze);
            ++printed[indexOf(given->heading)];
            ++due[indexOf(right.heading)];
            if (given->cell == right.cell) ++printedFor[indexOf(right.heading)][indexOf(given->heading)];
        }
    std::vector<Fact> facts;
    for (const Heading heading : allHeadings) {
        const std::array<int, 4>& counts = printedFor[indexOf(heading)];
        const auto usual = std::ranges::max_element(counts);
        const std::string letter(1, headingLetter(heading));
        if (printed[indexOf(heading)] == 0 && due[indexOf(heading)] >= 8)
            facts.push_back({Phrase::tr("It never prints the heading %1, which %2 of the right answers have.")
                                 .with(letter, due[indexOf(heading)])});
        else if (*usual >= 8 && counts[indexOf(heading)] == 0)
            facts.push_back({Phrase::tr("With the right cell, it prints the heading %1 in place of %2 in %3 "
                                        "answers, and %2 in none.")
                                 .with(std::string(1, headingLetter(allHeadings[usual - counts.begin()])),
                                       letter, *usual)});
    }
    facts.resize(std::min<std::size_t>(facts.size(), 2));
    return facts;
}

}  // namespace mazestep
