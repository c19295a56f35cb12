#include "cli/commands/robot/robot_explanation.hpp"

#include "cli/commands/sentence.hpp"
#include "cli/commands/solve_json.hpp"
#include "mazestep/explain.hpp"
#include "mazestep/output.hpp"

namespace mazestep {
namespace {

std::string robotSentences(const Maze& maze, const RobotWalk& walk) {
    const std::uint64_t tail = walk.tail();
    const std::uint64_t repeat = tail + walk.period();
    const std::string answer = answerText(walk.stateAt(maze.moves));
    std::string text =
        sentence("The state at step {0}, {1}, was first seen at step {2}, so the period is {0} - {2} = {3}.",
                 repeat, answerText(walk.stateAt(tail)), tail, walk.period());
    if (const std::optional<std::uint64_t> step = falseReturn(walk))
        text += sentence(
            "The start's cell is on the cycle, but its heading is not: step {} has {}, and {} never "
            "comes again.",
            *step, answerText(walk.stateAt(*step)), answerText(walk.stateAt(0)));
    if (maze.moves < repeat)
        return text + sentence("L = {} comes before the repeat, and the state at that step is {}.",
                               maze.moves, answer);
    return text + sentence("L = {0} has the state of step {1} + ({0} - {1}) mod {2} = {3}, which is {4}.",
                           maze.moves, tail, walk.period(), walk.fold(maze.moves), answer);
}

}  // namespace

CaseText explainRobotCase(const CaseJob& job, bool asJson) {
    const RobotWalk walk(job.maze);
    if (!asJson)
        return {.text = fmt::format("Case {}: {}{}", job.number, answerText(walk.stateAt(job.maze.moves)),
                                    robotSentences(job.maze, walk))};
    nlohmann::ordered_json object = robotJson(job.number, job.maze, walk);
    object["repeat"] = walk.tail() + walk.period();
    object["folded"] = walk.fold(job.maze.moves);
    return {.text = object.dump()};
}

}  // namespace mazestep
