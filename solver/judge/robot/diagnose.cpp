#include <algorithm>
#include <bit>
#include <functional>
#include <utility>
#include <vector>

#include "judge/reshape.hpp"
#include "judge/robot/evidence.hpp"
#include "judge/robot/mistakes.hpp"
#include "judge/robot/problem.hpp"
#include "judge/simplify.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

/// Small mazes with an L of `bits` + 1 bits. Their periods have an odd factor, so that every bit of L
/// matters.
std::vector<Maze> withMovesOf(int bits, std::size_t count, Random& random) {
    std::vector<Maze> cases;
    while (cases.size() < count) {
        Maze maze = tellingRobotCase(random, 0);
        const RobotWalk walk(maze);
        if (std::has_single_bit(walk.period())) continue;
        // A program that waits for the start to come again has a cycle search, but a wrong one.
        if (cases.size() % 2 == 0) maze.robot = walk.stateAt(walk.tail());
        maze.moves = (std::uint64_t{1} << bits) + random.below(std::uint64_t{1} << (bits - 1));
        cases.push_back(std::move(maze));
    }
    return cases;
}

/// Each of these mistakes predicts the size of L at which the program begins to fail.
std::optional<Diagnosis> largeMoves(Survey& survey) {
    const auto isLarge = [](const Answered& answered) { return answered.maze.moves > surveyMoves; };
    if (survey.right().size() < 8 || survey.wrong().empty() || !std::ranges::all_of(survey.wrong(), isLarge))
        return std::nullopt;
    // Each of a slow program's failures costs a wait.
    const Verdict verdict = survey.wrong().front().verdict;
    const bool isDear = verdict == Verdict::TimeOut || verdict == Verdict::OverMemory;
    const std::size_t count = isDear ? 3 : 8;
    const auto passesAt = [&](int bits) -> std::optional<std::size_t> {
        const std::vector<Answered> answers =
            survey.ask(withMovesOf(bits, count, survey.random()), survey.share());
        if (answers.size() < count) return std::nullopt;
        return std::ranges::count_if(answers, &Answered::isRight);
    };
    const auto breaksBetween = [&](int below, int above) {
        return passesAt(below) == count && passesAt(above).value_or(count) <= count / 2;
    };
    const auto losesHighBits = [&] {
        for (int bit = 33; bit < 60; ++bit)
            if (survey.allWrong(std::bind_front(losesBitsFrom, bit))) return true;
        return false;
    };
    if (isDear && passesAt(40) == 0U && passesAt(30) == 0U)
        return {{"large_moves",
                 Phrase::tr(
                     "Its work seems to grow with L. Check that it finds the cycle and skips whole laps.")}};
    if (breaksBetween(30, 32))
        return {{"large_moves", Phrase::tr("It is right while L fits 32 bits, so only a large L breaks it. "
                                           "Check for an int that holds L, or a number made from L.")}};
    if (!losesHighBits() && breaksBetween(51, 58))
        return {{"large_moves", Phrase::tr("It is right while a double holds L exactly, so only a large L "
                                           "breaks it. Check for a floating-point number or division.")}};
    return std::nullopt;
}

/// After one turn such a program stays where it is, or steps into the wall.
std::optional<Diagnosis> singleTurn(const Survey& survey) {
    const auto isPastDoubleTurn = [](const Answered& answered) {
        const std::optional<std::uint64_t> step = firstDoubleTurn(answered.maze);
        return step && answered.maze.moves >= *step;
    };
    const auto isAtDoubleTurn = [](const Answered& answered) {
        return firstDoubleTurn(answered.maze) == answered.maze.moves;
    };
    if (!survey.allWrong(isPastDoubleTurn) || std::ranges::any_of(survey.right(), isAtDoubleTurn))
        return std::nullopt;
    int fitting = 0;
    for (const Answered& answered : survey.wrong()) {
        if (answered.given.empty() || !isAtDoubleTurn(answered)) continue;
        const RobotState before = RobotWalk(answered.maze).stateAt(answered.maze.moves - 1);
        const Heading heading = turnedRight(before.heading);
        const RobotState given = givenIn(answered);
        if (given.heading != heading ||
            (given.cell != before.cell && given.cell != ahead(before.cell, heading)))
            return std::nullopt;
        ++fitting;
    }
    if (fitting < 3) return std::nullopt;
    return {{"single_turn",
             Phrase::tr(
                 "It seems to turn only once before a move. Check for an if where the turn needs a loop.")}};
}

/// A mistake in the arithmetic cannot tell where in the grid the walk lies, but a mistake in a table's index
/// can.
bool ignoresTheLayout(Survey& survey, const std::vector<const Answered*>& failures) {
    std::vector<Maze> moved;
    for (const Answered* failure : failures) {
        const Maze maze = turned(failure->maze, static_cast<int>(1 + moved.size() % 3));
        const int side = longestSideOf(maze) + 3;
        moved.push_back(reframed(maze, {-1, -2}, {side, side}));
    }
    const auto stepOf = [](const Answered& answered) {
        return firstStepIn(RobotWalk(answered.maze), givenIn(answered));
    };
    return std::ranges::equal(survey.ask(moved, survey.share()), failures, {}, stepOf,
                              [&](const Answered* failure) { return stepOf(*failure); });
}

/// A program that prints one stored state whatever L is may have its sums right, and its table wrong.
bool dependsOnMoves(Survey& survey, const std::vector<const Answered*>& failures) {
    std::vector<Maze> later;
    later.reserve(failures.size());
    for (const Answered* failure : failures)
        later.push_back({failure->maze.grid, failure->maze.robot, failure->maze.moves + 1});
    const std::vector<Answered> answers = survey.ask(later, survey.share());
    return answers.size() == failures.size() &&
           !std::ranges::equal(answers, failures, {}, &Answered::given, &Answered::given);
}

std::optional<Diagnosis> cycleArithmetic(Survey& survey) {
    const auto isPastFirstLap = [](const Answered& answered) {
        const RobotWalk walk(answered.maze);
        return answered.maze.moves >= walk.tail() + walk.period();
    };
    const auto isInTail = [](const Answered& answered) {
        return answered.maze.moves < RobotWalk(answered.maze).tail();
    };
    const auto isOnTheWalk = [](const Answered& answered) {
        return answered.verdict == Verdict::Crash || firstStepIn(RobotWalk(answered.maze), givenIn(answered));
    };
    const bool foldsTheTail = survey.allWrong(isInTail);
    if ((!foldsTheTail && !survey.allWrong(isPastFirstLap)) || !survey.allWrong(isOnTheWalk) ||
        std::ranges::count_if(survey.right(), std::not_fn(isPastFirstLap)) < 30)
        return std::nullopt;
    std::vector<const Answered*> small;
    for (const Answered& answered : survey.wrong())
        if (small.size() < 12 && !answered.given.empty() && answered.maze.moves <= surveyMoves &&
            longestSideOf(answered.maze) <= surveySide)
            small.push_back(&answered);
    if (small.size() < 6 || !ignoresTheLayout(survey, small) || !dependsOnMoves(survey, small))
        return std::nullopt;
    if (foldsTheTail)
        return {{"cycle_arithmetic", Phrase::tr("It seems to fold an L that ends in the tail. Check that it "
                                                "takes a remainder only once L has reached the cycle.")}};
    return {{"cycle_arithmetic", Phrase::tr("It seems to pick the wrong step once the walk repeats. "
                                            "Check its tail, its period, and how it takes the remainder.")}};
}

}  // namespace

std::optional<Diagnosis> diagnoseRobot(Survey& survey) {
    if (std::optional<Diagnosis> diagnosis = largeMoves(survey)) return diagnosis;
    if (std::optional<Diagnosis> diagnosis = singleTurn(survey)) return diagnosis;
    return cycleArithmetic(survey);
}

std::optional<Diagnosis> arraysTooSmall(const Survey& survey) {
    const auto isSmall = [](const Answered& answered) { return longestSideOf(answered.maze) <= surveySide; };
    if (std::ranges::any_of(survey.wrong(), isSmall) || std::ranges::count_if(survey.right(), isSmall) < 10)
        return std::nullopt;
    return {
        {"large_maze", Phrase::tr("It passes the small mazes, and overruns an array on a large one. Check "
                                  "the sizes of its arrays: a walk can have four states for each cell.")}};
}

}  // namespace mazestep
