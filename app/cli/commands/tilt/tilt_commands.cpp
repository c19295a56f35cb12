#include "cli/commands/tilt/tilt_commands.hpp"

#include <fmt/compile.h>

#include <iterator>
#include <utility>
#include <vector>

#include "cli/commands/solve_json.hpp"
#include "cli/commands/tilt/tilt_explanation.hpp"
#include "mazestep/output.hpp"

namespace mazestep {
namespace {

CaseText answerTilt(const CaseJob& job, bool asJson) {
    const TiltSolution solution = job.options.solve(job.maze.grid, job.number, job.status, job.stop);
    return {.text = asJson ? tiltJson(job.number, solution).dump() : answerText(solution),
            .isProved = !isUnproved(solution)};
}

void traceSequence(const Grid& board, std::string_view sequence, const TraceRange& range, LineWriter& out) {
    const std::optional<std::uint64_t> steps = range.stepsAfterFirst(sequence.size());
    if (!steps) return;
    std::vector<Cell> balls = ballsAfter(board, startCells(board), sequence.substr(0, range.from));
    for (std::size_t step = range.from; step <= range.from + *steps; ++step) {
        std::string line = fmt::format("{} {} {}", step, step == 0 ? '-' : sequence[step - 1], balls.size());
        for (const Cell ball : balls)
            fmt::format_to(std::back_inserter(line), FMT_COMPILE(" {},{}"), ball.row + 1, ball.column + 1);
        out.add(line);
        balls = ballsAfter(board, std::move(balls), sequence.substr(step, 1));
    }
}

bool traceTilt(const CaseJob& job, const TraceRange& range, LineWriter& out) {
    const TiltSolution solution = job.options.solve(job.maze.grid, job.number, job.status, job.stop);
    job.status.clear();
    if (solution.status == TiltStatus::OverLimit)
        printNote("note: the answer is XHAE; --max-tilts none traces the shortest sequence");
    if (solution.stuck)
        printNote(fmt::format("note: the answer is XHAE: a ball at row {}, column {} never drains",
                              solution.stuck->row + 1, solution.stuck->column + 1));
    traceSequence(job.maze.grid, solution.sequence.value_or(""), range, out);
    return !isUnproved(solution);
}

}  // namespace

const PuzzleCommands tiltCommands{
    .instantCells = 144, .answer = answerTilt, .trace = traceTilt, .explain = explainTiltCase};

}  // namespace mazestep
