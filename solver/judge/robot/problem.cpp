#include "judge/robot/problem.hpp"

#include <array>

#include "judge/generate.hpp"
#include "judge/robot/evidence.hpp"
#include "mazestep/output.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/robot.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

constexpr std::array<HeaderField, 3> robotHeader{
    {{"H", 1, robotMaxSide}, {"W", 1, robotMaxSide}, {"L", 1, judgeMaxMoves}}};

constexpr std::string_view easyRobotFile =
    "4 6 2\n######\n#E...#\n#....#\n######\n"
    "3 3 13\nE..\n.#.\n...\n"
    "4 4 3\n....\n....\n....\n..N.\n"
    "1 2 1\nE.\n"
    "0 0 0\n";

/// Looks for two numbers and then one letter of a heading.
bool holdsRobotAnswer(std::string_view output) {
    int numbers = 0;
    for (std::string_view token = takeToken(output); !token.empty(); token = takeToken(output)) {
        if (numbers >= 2 && token.size() == 1 && token.find_first_of("NESWnesw") == 0) return true;
        numbers = token.find_first_not_of("-0123456789") == std::string_view::npos ? numbers + 1 : 0;
    }
    return false;
}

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
        .seconds = 8,
        .memoryMib = 512,
        .answerTokens = [](const Maze&) { return 3; },
        .checkAnswer = checkRobotAnswer,
        .rightAnswer = [](const Maze& maze, const TiltLimits&) { return answerText(endState(maze)); },
        .looksLikeAnswer = holdsRobotAnswer,
        .shapes = robotShapes,
        .requireRoom = requireTwoCells,
        .levelSummary = robotLevelSummary,
        .exercise = robotExercise,
        .easyFile = easyRobotFile,
        .tellingCase = tellingRobotCase,
        .testSet = robotTestSet,
        .adapted = withSamePhase,
        .easierQuestions = withFewerMoves,
        .examiner = {.surveyCase = robotSurveyCase,
                     .features = robotFeatures,
                     .twins = robotTwins,
                     .patterns = robotPatterns,
                     .furtherFacts = misprintedHeadings,
                     .diagnose = diagnoseRobot,
                     .diagnoseBadIndex = arraysTooSmall,
                     .nextStep = robotNextStep},
        .readTrace = readRobotTrace,
    };
    return problem;
}

}  // namespace mazestep
