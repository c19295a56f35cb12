#include <memory>
#include <optional>

#include "cli/commands/commands.hpp"
#include "cli/commands/puzzle_commands.hpp"
#include "cli/options/case_source.hpp"

namespace mazestep {
namespace {

struct ExplainRequest {
    std::string input = "-";
    std::optional<std::uint64_t> caseNumber;
    bool json = false;
    SolveOptions options;
};

int runExplain(const ExplainRequest& request) {
    refuseToOverwrite(request.input, "-");
    LineWriter out("-");
    StatusLine status;
    const std::stop_token never;
    bool isProved = true;
    const auto explain = [&](Kind kind, const Maze& maze, std::size_t number) {
        const CaseJob job{
            .maze = maze, .number = number, .options = request.options, .status = status, .stop = never};
        const CaseText explained = commandsOf(kind).explain(job, request.json);
        status.clear();
        // Each case is written at once, so that Ctrl+C during the next loses nothing.
        out.hold(explained.text);
        out.flush();
        isProved = isProved && explained.isProved;
        return true;
    };
    if (request.caseNumber) {
        const auto [kind, maze] = request.options.loadCase(request.input, *request.caseNumber);
        explain(kind, maze, *request.caseNumber);
    } else {
        CaseSource(request.input, request.options).forEach(explain);
    }
    out.finish();
    return codeOf(isProved ? ExitCode::Done : ExitCode::Unproved);
}

}  // namespace

Command explainCommand() {
    const auto request = std::make_shared<ExplainRequest>();
    Command command{
        .name = "explain",
        .summary = "Say how each answer is found, and why it is right",
        .footer = R"(Examples:
  mazestep-cli explain mazes.txt
  mazestep-cli explain boards.txt --case 2 --max-tilts none --json)",
        .arguments = {{"FILE", "", "The mazes; standard input if absent or -", into(request->input)},
                      {"--case", "N", "The case, from 1 (default: every case)",
                       [request](const std::string& text) { request->caseNumber = countArgument(text, 1); }},
                      {"--json", "", "Print one JSON object a case", raises(request->json)}},
        .run = [request] { return runExplain(*request); }};
    request->options.addTo(command.arguments);
    return command;
}

}  // namespace mazestep
