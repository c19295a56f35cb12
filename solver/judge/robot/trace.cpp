#include <algorithm>
#include <charconv>
#include <string>

#include "judge/robot/evidence.hpp"
#include "judge/robot/problem.hpp"
#include "mazestep/output.hpp"
#include "mazestep/robot.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

struct TraceLine {
    std::uint64_t step = 0;
    RobotState state;
};

std::optional<TraceLine> parseTraceLine(std::string_view line) {
    const std::string_view digits = takeToken(line);
    std::uint64_t step = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), step);
    const std::optional<RobotState> state = parseRobotAnswer(line);
    if (error != std::errc() || end != digits.data() + digits.size() || !state) return std::nullopt;
    return TraceLine{.step = step, .state = *state};
}

/// A step that is no higher than the one before it starts the trace of the next case.
std::vector<std::vector<TraceLine>> splitTraces(std::string_view errors, bool isOneCase) {
    std::vector<std::vector<TraceLine>> traces;
    while (!errors.empty()) {
        const std::string_view text = errors.substr(0, errors.find('\n'));
        errors.remove_prefix(std::min(text.size() + 1, errors.size()));
        const std::optional<TraceLine> line = parseTraceLine(text);
        if (!line) continue;
        if (traces.empty() || (!isOneCase && line->step <= traces.back().back().step)) traces.emplace_back();
        traces.back().push_back(*line);
    }
    return traces;
}

}  // namespace

Trace readRobotTrace(std::span<const Maze> cases, std::size_t index, std::string_view errors) {
    const std::vector<std::vector<TraceLine>> traces = splitTraces(errors, cases.size() == 1);
    if (traces.size() != cases.size()) return {};
    const RobotWalk walk(cases[index]);
    Trace trace;
    for (const TraceLine& line : traces[index])
        trace.push_back({.step = line.step,
                         .cell = line.state.cell,
                         .given = answerText(line.state),
                         .right = answerText(walk.stateAt(line.step))});
    return trace;
}

NextStep robotNextStep(const Maze& maze, const std::string& /*given*/, const Trace& trace,
                       const TestOptions& options) {
    if (const std::optional<std::size_t> wrong = firstWrongIn(trace))
        return {Phrase::tr("Work out step %1 by hand, and compare it with what your code does there.")
                    .with(trace[*wrong].step)};
    const RobotWalk walk(maze);
    if (!trace.empty())
        return {Phrase::tr("The moves that it traces are right. Print its tail, its period and the step that "
                           "L folds to: here they are %1, %2 and %3.")
                    .with(walk.tail(), walk.period(), walk.fold(maze.moves))};
    return {Phrase::tr("Print each move to standard error with a line like this one, in your own names, and "
                       "judge it again. The first wrong step is then named."),
            options.tools.traceStatement + '\n'};
}

}  // namespace mazestep
