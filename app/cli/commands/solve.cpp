#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/commands/solve_json.hpp"
#include "cli/options/solve_options.hpp"
#include "mazestep/output.hpp"
#include "mazestep/robot.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

struct SolveRequest {
    std::string input = "-";
    std::string output = "-";
    bool json = false;
    SolveOptions options;
};

std::string robotLine(const Maze& maze, std::size_t number, bool json) {
    return json ? robotJson(number, maze, RobotWalk(maze)).dump() : answerText(endState(maze));
}

std::string tiltLine(const TiltSolution& solution, std::size_t number, bool json) {
    return json ? tiltJson(number, solution).dump() : answerText(solution);
}

int runSolve(const SolveRequest& request) {
    refuseToOverwrite(request.input, request.output);
    std::string answers;
    std::size_t number = 0;
    const MazeFile boards = request.options.load(request.input, [&](const Maze& maze) {
        answers.append(robotLine(maze, ++number, request.json)).push_back('\n');
    });

    // Searches wait until all is read, so that a fault late in the file shows at once.
    StatusLine status;
    bool unproved = false;
    for (const Maze& board : boards.cases) {
        const TiltSolution solution = request.options.solve(board.grid, ++number, status);
        unproved |= isUnproved(solution);
        answers.append(tiltLine(solution, number, request.json)).push_back('\n');
    }
    status.clear();
    writeFile(request.output, answers);
    return codeOf(unproved ? ExitCode::Unproved : ExitCode::Done);
}

}  // namespace

Command solveCommand() {
    const auto request = std::make_shared<SolveRequest>();
    Command command{"solve",
                    "Print each case's answer",
                    R"(Examples:
  mazestep-cli solve mazes.txt -o answers.txt
  mazestep-cli solve grid.txt --moves 1e18
  mazestep-cli solve board.txt --max-tilts none --time-limit 5 --json)",
                    {{"FILE", "", "The mazes; standard input if absent or -", into(request->input)},
                     {"--json", "", "Print one JSON object a case", raises(request->json)},
                     {"-o,--output", "OUT", "Write the answers to this file", into(request->output)}},
                    [request] { return runSolve(*request); }};
    request->options.addTo(command.arguments);
    return command;
}

}  // namespace mazestep
