#include "judge/robot/problem.hpp"
#include "mazestep/output.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {

CaseCheck checkRobotAnswer(const Maze& maze, std::string_view answer, const CheckOptions& /*options*/) {
    const std::optional<RobotState> given = parseRobotAnswer(answer);
    if (!given)
        return {.mark = Mark::Malformed,
                .reason = Phrase::tr("'%1' is not a row, a column and a heading").with(quotable(answer))};

    const RobotState right = endState(maze);
    if (*given == right) return {};
    const RobotWalk walk(maze);
    const std::string rightText = answerText(right);
    const std::string givenText = answerText(*given);
    const std::optional<std::uint64_t> first = firstStepIn(walk, *given);
    const auto isGivenAt = [&](std::uint64_t step) { return walk.stateAt(step) == *given; };
    if (!first)
        return {.mark = Mark::Wrong,
                .reason = Phrase::tr("the robot ends at %1, and is never at %2").with(rightText, givenText)};
    const auto wrong = [&](const Phrase& phrase) {
        return CaseCheck{.mark = Mark::Wrong,
                         .reason = phrase.with(rightText, givenText, *first, walk.period())};
    };
    if (*first < walk.tail())
        return wrong(Phrase::tr("the robot ends at %1; it is at %2 only at step %3, before the cycle"));
    if (maze.moves > 0 && isGivenAt(maze.moves - 1))
        return wrong(
            Phrase::tr("the robot ends at %1; it is at %2 one move earlier (at step %3 and every %4 after)"));
    if (isGivenAt(walk.fold(maze.moves) + 1))
        return wrong(
            Phrase::tr("the robot ends at %1; it is at %2 one move later (at step %3 and every %4 after)"));
    return wrong(Phrase::tr("the robot ends at %1; it is at %2 at step %3 and every %4 steps after"));
}

}  // namespace mazestep
