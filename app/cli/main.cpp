#include "cli/commands/commands.hpp"
#include "platform/failure.hpp"
#include "platform/process.hpp"

int main(int argc, char** argv) {
    using namespace mazestep;
    serveIfKeeper();
    const Command program{
        .name = "mazestep-cli",
        .summary = "Solves robot mazes (BOJ 13787) and tilt mazes (BOJ 10218), and judges solutions to them.",
        .footer = R"(Examples:
  mazestep-cli judge sol.cpp
  mazestep-cli solve mazes.txt
  mazestep-cli solve board.txt --max-tilts none --json
  mazestep-cli check mazes.txt my-output.txt
  mazestep-cli stress --source sol.cpp -o failing.txt

Exit codes: 0 done, 1 rejected, 2 bad usage or input, 3 a limit left an answer unproved.)",
        .run = []() -> int {
            throw Failure(
                "name a command: judge, solve, trace, explain, solution, check, validate, generate, package, "
                "test or stress; --help explains them");
        }};
    return runCommandLine(
        program,
        {judgeCommand(), solveCommand(), traceCommand(), explainCommand(), solutionCommand(), checkCommand(),
         validateCommand(), generateCommand(), packageCommand(), testCommand(), stressCommand()},
        argc, argv);
}
