#include "judge/robot/problem.hpp"

#include <array>

#include "judge/generate.hpp"
#include "mazestep/output.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

constexpr std::array<HeaderField, 3> robotHeader{
    {{"H", 1, robotMaxSide}, {"W", 1, robotMaxSide}, {"L", 1, judgeMaxMoves}}};

std::optional<BrokenGuarantee> brokenByRobot(const Maze& maze) {
    if (!maze.robot) return BrokenGuarantee{.cause = Phrase::tr("a maze must have exactly one robot")};
    if (!canWalk(maze))
        return BrokenGuarantee{.cell = maze.robot->cell,
                               .cause = Phrase::tr("the robot must have a free neighbour")};
    if (maze.moves < 1 || maze.moves > judgeMaxMoves)
        return BrokenGuarantee{.cause = Phrase::tr("%1 must be from %2 to %3").with("L", 1, judgeMaxMoves)};
    return std::nullopt;
}

void requireTwoCells(Size size) {
    if (size.height < 1 || size.width < 1 || (size.height == 1 && size.width == 1))
        throw GenerateError(Phrase::tr("a robot maze needs at least two cells"));
}

}  // namespace

const Problem& robotProblem() {
    static constexpr Problem problem{
        .name = "robot",
        .minSide = 1,
        .maxSide = robotMaxSide,
        .header = robotHeader,
        .cellLetters = ".#NESW",
        .lastLine = "0 0 0",
        .brokenGuarantee = brokenByRobot,
        .answerTokens = [](const Maze&) { return 3; },
        .checkAnswer = checkRobotAnswer,
        .rightAnswer = [](const Maze& maze, const TiltLimits&) { return answerText(endState(maze)); },
        .shapes = robotShapes,
        .requireRoom = requireTwoCells,
        .adapted = withSamePhase,
        .easierQuestions = withFewerMoves,
    };
    return problem;
}

}  // namespace mazestep
