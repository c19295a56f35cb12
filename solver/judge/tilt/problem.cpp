#include "judge/tilt/problem.hpp"

#include <algorithm>
#include <array>

#include "grid/grid_bits.hpp"
#include "judge/generate.hpp"
#include "judge/tilt/evidence.hpp"
#include "judge/tilt/small_boards.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "mazestep/phrase.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

constexpr int tiltMinSide = 3;
constexpr std::array<HeaderField, 2> tiltHeader{
    {{"N", tiltMinSide, tiltMaxSide}, {"M", tiltMinSide, tiltMaxSide}}};

/// The third board never drains, so that a program which always says XHAE does not fail on all of them.
constexpr std::string_view easyTiltFile =
    "4\n"
    "4 4\n#O##\n#..#\n#..#\n####\n"
    "3 5\n#####\n#...O\n#####\n"
    "5 5\n##O##\n#...#\n#...#\n#...#\n#####\n"
    "3 3\n###\n#.#\n#O#\n";

bool holdsTiltAnswer(std::string_view output) {
    for (std::string_view token = takeToken(output); !token.empty(); token = takeToken(output))
        if (token == "XHAE" || isTiltSequence(token)) return true;
    return false;
}

/// A board with no free cell is drained by the empty sequence, which takes no token.
int tiltAnswerTokens(const Maze& maze) {
    return std::ranges::any_of(GridBits::of(maze.grid).free, [](Word word) { return word != 0; }) ? 1 : 0;
}

std::string rightTiltAnswer(const Maze& maze, const TiltLimits& limits) {
    return answerText(solveTilt(maze.grid, {.limits = limits}));
}

void requireBorder(Size size) {
    if (std::min(size.height, size.width) < tiltMinSide)
        throw GenerateError(Phrase::tr("a board with a border is at least 3x3"));
}

std::vector<Maze> withPocketsFilled(const Maze& /*original*/, Maze changed) {
    changed.grid = withoutPockets(changed.grid);
    return {changed};
}

}  // namespace

std::size_t optimumOf(const Maze& maze) {
    const std::optional<std::string> best = solveTilt(maze.grid, {.limits = {.threads = 1}}).sequence;
    return best ? best->size() : judgeMaxTilts + 1;
}

const Problem& tiltProblem() {
    static constexpr Problem problem{
        .name = "tilt",
        .minSide = tiltMinSide,
        .maxSide = tiltMaxSide,
        .header = tiltHeader,
        .cellLetters = ".#O",
        .brokenGuarantee = brokenOnBoard,
        .seconds = 2,
        .memoryMib = 256,
        .allowsExtraTime = true,
        .answerTokens = tiltAnswerTokens,
        .checkAnswer = checkTiltAnswer,
        .rightAnswer = rightTiltAnswer,
        .looksLikeAnswer = holdsTiltAnswer,
        .shapes = tiltShapes,
        .requireRoom = requireBorder,
        .caseOfLength = boardOfLength,
        .levelSummary = tiltLevelSummary,
        .exercise = tiltExercise,
        .easyFile = easyTiltFile,
        .tellingCase = tellingTiltCase,
        .testSet = tiltTestSet,
        .frame = 1,
        .adapted = withPocketsFilled,
        .everySmallCase = everySmallBoard,
        .answerLength = optimumOf,
        .examiner = {.surveyCase = tiltSurveyCase,
                     .features = tiltFeatures,
                     .twins = tiltTwins,
                     .patterns = tiltPatterns,
                     .furtherFacts = sequenceFacts,
                     .diagnose = diagnoseTilt,
                     .nextStep = tiltNextStep},
    };
    return problem;
}

}  // namespace mazestep
