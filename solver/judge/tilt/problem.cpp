#include "judge/tilt/problem.hpp"

#include <algorithm>
#include <array>

#include "grid/grid_bits.hpp"
#include "judge/generate.hpp"
#include "judge/tilt/small_boards.hpp"
#include "mazestep/output.hpp"
#include "mazestep/phrase.hpp"

namespace mazestep {
namespace {

constexpr int tiltMinSide = 3;
constexpr std::array<HeaderField, 2> tiltHeader{
    {{"N", tiltMinSide, tiltMaxSide}, {"M", tiltMinSide, tiltMaxSide}}};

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

const Problem& tiltProblem() {
    static constexpr Problem problem{
        .name = "tilt",
        .minSide = tiltMinSide,
        .maxSide = tiltMaxSide,
        .header = tiltHeader,
        .cellLetters = ".#O",
        .brokenGuarantee = brokenOnBoard,
        .answerTokens = tiltAnswerTokens,
        .checkAnswer = checkTiltAnswer,
        .rightAnswer = rightTiltAnswer,
        .shapes = tiltShapes,
        .requireRoom = requireBorder,
        .caseOfLength = boardOfLength,
        .frame = 1,
        .adapted = withPocketsFilled,
        .everySmallCase = everySmallBoard,
    };
    return problem;
}

}  // namespace mazestep
