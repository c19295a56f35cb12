#include "mazestep/explain.hpp"

#include <fmt/core.h>

#include <chrono>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/commands/explain_text.hpp"
#include "cli/commands/solve_json.hpp"
#include "cli/options/solve_options.hpp"
#include "mazestep/output.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

struct ExplainRequest {
    std::string input = "-";
    std::optional<std::uint64_t> caseNumber;
    bool json = false;
    SolveOptions options;
};

nlohmann::ordered_json cellListJson(const std::optional<std::vector<Cell>>& cells) {
    if (!cells) return nullptr;
    auto list = nlohmann::ordered_json::array();
    for (const Cell cell : *cells) list.push_back(cellJson(cell));
    return list;
}

std::string explainedRobot(const Maze& maze, std::size_t number, bool json) {
    const RobotWalk walk(maze);
    if (!json)
        return fmt::format("Case {}: {}\n{}", number, answerText(walk.stateAt(maze.moves)),
                           robotSentences(maze, walk));
    nlohmann::ordered_json object = robotJson(number, maze, walk);
    object["repeat"] = walk.tail() + walk.period();
    object["folded"] = walk.fold(maze.moves);
    return object.dump() + '\n';
}

std::string explainedTilt(const TiltSolution& solution, const TiltExplanation& explanation,
                          std::size_t number, bool json) {
    if (!json)
        return fmt::format("Case {}: {}\n{}", number, answerText(solution),
                           tiltSentences(solution, explanation));
    nlohmann::ordered_json object = tiltJson(number, solution);
    object["layers"] = explanation.layers ? nlohmann::ordered_json(*explanation.layers) : nullptr;
    object["witness"] = cellListJson(explanation.witness);
    object["trap"] = cellListJson(explanation.trap);
    return object.dump() + '\n';
}

int runExplain(const ExplainRequest& request) {
    const MazeFile file = request.options.load(request.input);
    const std::uint64_t first = request.caseNumber.value_or(1);
    const std::uint64_t last = request.caseNumber.value_or(file.cases.size());
    bool unproved = false;
    for (std::uint64_t number = first; number <= last; ++number) {
        const Maze& maze = caseNumbered(file, number);
        if (file.kind == Kind::Robot) {
            writeFile("-", explainedRobot(maze, number, request.json));
            continue;
        }
        StatusLine status;
        const auto start = std::chrono::steady_clock::now();
        const TiltSolution solution = request.options.solve(maze.grid, number, status);
        unproved |= isUnproved(solution);
        // The time limit is for each board, so the explanation gets what the answer left.
        TiltLimits left = request.options.limits;
        if (left.time) *left.time -= std::chrono::steady_clock::now() - start;
        status.show(fmt::format("case {}: explaining", number));
        const TiltExplanation explanation = explainTilt(maze.grid, solution, left);
        status.clear();
        writeFile("-", explainedTilt(solution, explanation, number, request.json));
    }
    return codeOf(unproved ? ExitCode::Unproved : ExitCode::Done);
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
