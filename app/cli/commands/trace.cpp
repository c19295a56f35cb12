#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/options/solve_options.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "mazestep/robot.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

struct TraceRequest {
    std::string input;
    std::uint64_t caseNumber = 1;
    std::uint64_t from = 0;
    std::uint64_t count = 1000;
    SolveOptions options;

    /// How many steps to print after the first, if there is a first.
    std::optional<std::uint64_t> stepsAfterFirst(std::uint64_t lastStep) const {
        if (from > lastStep) printNote(fmt::format("note: the last step is {}", lastStep));
        if (from > lastStep || count == 0) return std::nullopt;
        return std::min(count - 1, lastStep - from);
    }
};

/// Writes in chunks, since a trace may be longer than memory.
class LineWriter {
public:
    void add(std::string_view line) {
        text_.append(line).append("\n");
        if (text_.size() >= (1 << 16)) flush();
    }
    void flush() { writeFile("-", std::exchange(text_, {})); }

private:
    std::string text_;
};

void traceRobot(const Maze& maze, const TraceRequest& request, LineWriter& out) {
    const std::optional<std::uint64_t> steps = request.stepsAfterFirst(maze.moves);
    if (!steps) return;
    const RobotWalk walk(maze);
    std::uint64_t step = request.from;
    out.add(fmt::format("{} {}", step, answerText(walk.stateAt(step))));
    walk.forEachLeg(request.from, *steps, [&](const Leg& leg) {
        for (int move = 1; move <= leg.moves; ++move)
            out.add(fmt::format("{} {}", ++step,
                                answerText(RobotState{ahead(leg.from, leg.heading, move), leg.heading})));
    });
}

void traceTilts(const Grid& board, std::string_view sequence, const TraceRequest& request, LineWriter& out) {
    const std::optional<std::uint64_t> steps = request.stepsAfterFirst(sequence.size());
    if (!steps) return;
    std::vector<Cell> balls = ballsAfter(board, startCells(board), sequence.substr(0, request.from));
    for (std::size_t step = request.from; step <= request.from + *steps; ++step) {
        std::string line = fmt::format("{} {} {}", step, step == 0 ? '-' : sequence[step - 1], balls.size());
        for (const Cell ball : balls) line += fmt::format(" {},{}", ball.row + 1, ball.column + 1);
        out.add(line);
        balls = ballsAfter(board, std::move(balls), sequence.substr(step, 1));
    }
}

int runTrace(const TraceRequest& request) {
    const MazeFile file = request.options.load(request.input);
    const Maze& maze = caseNumbered(file, request.caseNumber);
    LineWriter out;
    bool unproved = false;
    if (file.kind == Kind::Robot) {
        traceRobot(maze, request, out);
    } else {
        StatusLine status;
        const TiltSolution solution = request.options.solve(maze.grid, request.caseNumber, status);
        status.clear();
        unproved = isUnproved(solution);
        if (solution.status == TiltStatus::OverLimit)
            printNote("note: the answer is XHAE; --max-tilts none traces the shortest sequence");
        if (solution.stuck)
            printNote(fmt::format("note: the answer is XHAE: a ball at row {}, column {} never drains",
                                  solution.stuck->row + 1, solution.stuck->column + 1));
        traceTilts(maze.grid, solution.sequence.value_or(""), request, out);
    }
    out.flush();
    return codeOf(unproved ? ExitCode::Unproved : ExitCode::Done);
}

}  // namespace

Command traceCommand() {
    using Text = const std::string&;
    const auto request = std::make_shared<TraceRequest>();
    Command command{
        "trace",
        "Print one case step by step",
        R"(A robot's line is: step row column heading.
A board's line is: step tilt count, then each possible cell as row,column.

Example:
  mazestep-cli trace mazes.txt --case 2 --from 1e18 --count 5)",
        {{"FILE", "", "The mazes, or - for standard input", into(request->input), Argument::Count::Required},
         {"--case", "N", "The case, from 1 (default 1)",
          [request](Text text) { request->caseNumber = countArgument(text, 1); }},
         {"--from", "K", "The first step (default 0)",
          [request](Text text) { request->from = countArgument(text); }},
         {"--count", "C", "The most lines to print (default 1000)",
          [request](Text text) { request->count = countArgument(text); }}},
        [request] { return runTrace(*request); }};
    request->options.addTo(command.arguments);
    return command;
}

}  // namespace mazestep
