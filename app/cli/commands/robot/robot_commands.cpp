#include "cli/commands/robot/robot_commands.hpp"

#include <fmt/core.h>

#include "cli/commands/robot/robot_explanation.hpp"
#include "cli/commands/solve_json.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

CaseText answerRobot(const CaseJob& job, bool asJson) {
    return {.text = asJson ? robotJson(job.number, job.maze, RobotWalk(job.maze)).dump()
                           : answerText(endState(job.maze))};
}

bool traceRobot(const CaseJob& job, const TraceRange& range, LineWriter& out) {
    const std::optional<std::uint64_t> steps = range.stepsAfterFirst(job.maze.moves);
    if (!steps) return true;
    const RobotWalk walk(job.maze);
    std::uint64_t step = range.from;
    out.add(fmt::format("{} {}", step, answerText(walk.stateAt(step))));
    walk.forEachLeg(range.from, *steps, [&](const Leg& leg) {
        for (int move = 1; move <= leg.moves; ++move) {
            const RobotState state{.cell = ahead(leg.from, leg.heading, move), .heading = leg.heading};
            out.add(fmt::format("{} {}", ++step, answerText(state)));
        }
    });
    return true;
}

}  // namespace

const PuzzleCommands robotCommands{.instantCells = 1 << 18,
                                   .answersWhileReading = true,
                                   .answer = answerRobot,
                                   .trace = traceRobot,
                                   .explain = explainRobotCase};

}  // namespace mazestep
