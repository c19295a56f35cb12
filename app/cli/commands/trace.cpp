#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/commands/puzzle_commands.hpp"

namespace mazestep {
namespace {

struct TraceRequest {
    std::string input;
    std::uint64_t caseNumber = 1;
    TraceRange range;
    SolveOptions options;
};

int runTrace(const TraceRequest& request) {
    refuseToOverwrite(request.input, "-");
    const auto [kind, maze] = request.options.loadCase(request.input, request.caseNumber);
    LineWriter out("-");
    StatusLine status;
    const std::stop_token never;
    const CaseJob job{.maze = maze,
                      .number = request.caseNumber,
                      .options = request.options,
                      .status = status,
                      .stop = never};
    const bool isProved = commandsOf(kind).trace(job, request.range, out);
    out.finish();
    return codeOf(isProved ? ExitCode::Done : ExitCode::Unproved);
}

}  // namespace

Command traceCommand() {
    using Text = const std::string&;
    const auto request = std::make_shared<TraceRequest>();
    Command command{.name = "trace",
                    .summary = "Print one case step by step",
                    .footer = R"(A robot's line is: step row column heading.
A board's line is: step tilt count, then each possible cell as row,column.

Example:
  mazestep-cli trace mazes.txt --case 2 --from 1e18 --count 5)",
                    .arguments = {{"FILE", "", "The mazes, or - for standard input", into(request->input),
                                   Argument::Count::Required},
                                  {"--case", "N", "The case, from 1 (default 1)",
                                   [request](Text text) { request->caseNumber = countArgument(text, 1); }},
                                  {"--from", "K", "The first step (default 0)",
                                   [request](Text text) { request->range.from = countArgument(text); }},
                                  {"--count", "C", "The most lines to print (default 1000)",
                                   [request](Text text) { request->range.count = countArgument(text); }}},
                    .run = [request] { return runTrace(*request); }};
    request->options.addTo(command.arguments);
    return command;
}

}  // namespace mazestep
