#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judge/tilt/evidence.hpp"
#include "judge/tilt/problem.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/phrase.hpp"

namespace mazestep {
namespace {

/// Models a program that takes the hole for a cell like any other, on which all balls must end.
bool drainsIfBallsLeaveHole(const Grid& board) {
    std::vector<Cell> holes;
    const Grid plugged(board.height(), board.width(), [&](Cell cell) {
        if (board.at(cell) == Tile::Hole) holes.push_back(cell);
        return board.at(cell) == Tile::Wall ? Tile::Wall : Tile::Free;
    });
    std::set<std::vector<Cell>> seen{startCells(board)};
    std::vector<std::vector<Cell>> level{startCells(board)};
    for (std::size_t tilts = 0; tilts < judgeMaxTilts && !seen.contains(holes); ++tilts)
        for (const std::vector<Cell>& balls : std::exchange(level, {}))
            for (const std::string_view tilt : {"L", "R", "U", "D"})
                if (const auto [after, isNew] = seen.insert(ballsAfter(plugged, balls, tilt)); isNew)
                    level.push_back(*after);
    return seen.contains(holes);
}

/// That mistake also fails wherever a reversal is needed. Only a board like this tells the two apart.
Maze boardForBallsLeavingHole(Random& random) {
    for (;;)
        if (Maze maze = *boardOfLength(random, {7, 7}, judgeMaxTilts, {});
            !drainsIfBallsLeaveHole(maze.grid) && drainsWithoutReversal(maze.grid, judgeMaxTilts))
            return maze;
}

std::optional<Diagnosis> wrongDepthLimit(const Survey& survey) {
    // A search that goes too deep prints one tilt too many, or else the shortest sequence.
    const auto isOverlong = [](const Answered& answered) {
        const std::string& given = answered.given;
        if (given.size() <= judgeMaxTilts || !drainsWith(answered, given)) return false;
        const CheckOptions shortest{.limits = {.maxTilts = given.size()}, .shortest = true};
        return given.size() == judgeMaxTilts + 1 ||
               checkTiltAnswer(answered.maze, given, shortest).mark == Mark::Right;
    };
    // One that only prints a letter too many still says XHAE where it should.
    const auto isPastTheLimit = [](const Answered& answered) {
        return optimumOf(answered.maze) > judgeMaxTilts;
    };
    if (survey.allWrong(isOverlong) && std::ranges::count_if(survey.wrong(), isPastTheLimit) >= 3)
        return {
            {"depth_limit",
             Phrase::tr(
                 "It seems to search too deep. Check its depth limit: past 10 tilts the answer is XHAE.")}};

    std::size_t deepestFound = 0;
    for (const Answered& answered : survey.right())
        if (!isRefusal(answered)) deepestFound = std::max(deepestFound, optimumOf(answered.maze));
    const auto isTooDeep = [&](const Answered& answered) {
        return isRefusal(answered) && optimumOf(answered.maze) > deepestFound;
    };
    if (deepestFound >= 2 && survey.allWrong(isTooDeep))
        return {
            {"depth_limit",
             Phrase::tr("It seems to search only %1 tilts deep. Check its depth limit: 10 tilts are allowed.")
                 .with(deepestFound)}};
    return std::nullopt;
}

std::optional<Diagnosis> ballsLeaveHole(Survey& survey) {
    const auto isModelled = [](const Answered& answered) {
        return isRefusal(answered) && !answered.features.empty() &&
               !drainsIfBallsLeaveHole(answered.maze.grid);
    };
    if (!survey.allWrong(isModelled)) return std::nullopt;
    std::vector<Maze> boards(5);
    std::ranges::generate(boards, [&] { return boardForBallsLeavingHole(survey.random()); });
    if (std::ranges::count_if(survey.ask(boards, survey.share()), isRefusal) < std::ssize(boards))
        return std::nullopt;
    return {
        {"ball_leaves_hole", Phrase::tr("It fails just like a search in which a later tilt rolls a ball out "
                                        "of the hole again. Check that a ball that has dropped is gone.")}};
}

std::optional<Diagnosis> prunedReversals(const Survey& survey) {
    const auto needsOne = [&](const Answered& answered) {
        const std::size_t optimum = optimumOf(answered.maze);
        return optimum <= judgeMaxTilts &&
               !drainsWithoutReversal(answered.maze.grid,
                                      survey.options().check.shortest ? optimum : judgeMaxTilts);
    };
    const auto missesASolution = [](const Answered& answered) {
        return isRefusal(answered) || (drainsWith(answered, answered.given) && !hasReversal(answered.given));
    };
    // A program that prunes reversals never prints one.
    const auto printsOne = [](const Answered& answered) { return hasReversal(answered.given); };
    if (!survey.allWrong(missesASolution) || std::ranges::any_of(survey.right(), printsOne))
        return std::nullopt;
    // A search that prunes reversals and also skips the sets it has seen can miss a few other solutions.
    const auto needing = static_cast<std::size_t>(std::ranges::count_if(survey.wrong(), needsOne));
    const Answered& failure = survey.wrong().front();
    const bool fitsFailure = needsOne(failure) || hasReversal(rightAnswer(Kind::Tilt, failure.maze, {}));
    if (!fitsFailure || 5 * needing < 4 * survey.wrong().size()) return std::nullopt;
    return {{"needs_reversal", Phrase::tr("It never follows a tilt by its opposite. Check that it does not "
                                          "prune LR, RL, UD or DU: LR can drop a ball that R does not.")}};
}

}  // namespace

std::optional<Diagnosis> diagnoseTilt(Survey& survey) {
    if (std::optional<Diagnosis> diagnosis = wrongDepthLimit(survey)) return diagnosis;
    if (std::optional<Diagnosis> diagnosis = ballsLeaveHole(survey)) return diagnosis;
    return prunedReversals(survey);
}

}  // namespace mazestep
