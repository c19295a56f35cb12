#include <fmt/core.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/options/solve_options.hpp"
#include "mazestep/printable.hpp"
#include "models/model_solution.hpp"
#include "platform/failure.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

struct SolutionRequest {
    Kind kind = {};
    Language language = {};
    bool isStarter = false;
    std::string path = "-";
};

Language languageArgument(const std::string& text) {
    if (const std::optional<Language> language = languageNamed(text)) return *language;
    throw Failure(fmt::format("'{}' is not cpp, java or python", printable(text, 40)));
}

int runSolution(const SolutionRequest& request) {
    // A file of that name is likely to hold the learner's own work by now.
    if (const FileStamp stamp = stampOfOutput(request.path);
        request.path != "-" && stamp.isRegular() && stamp.size > 0)
        throw Failure(
            fmt::format("{} exists already; choose another name, or remove it", outputName(request.path)));
    const ModelSolution& solution = modelSolution(request.kind, request.language);
    writeFile(request.path, programText(request.isStarter ? solution.starter : solution.lines));
    return codeOf(ExitCode::Done);
}

}  // namespace

Command solutionCommand() {
    using Text = const std::string&;
    const auto request = std::make_shared<SolutionRequest>();
    return {.name = "solution",
            .summary = "Print the program that Explain teaches, or a starter for your own",
            .footer = R"(Examples:
  mazestep-cli solution --kind tilt --language python
  mazestep-cli solution --kind robot --language cpp --starter -o robot.cpp)",
            .arguments = {{"--kind", kindNames("|"), "The problem",
                           [request](Text text) { request->kind = kindArgument(text); },
                           Argument::Count::Required},
                          {"--language", "cpp|java|python", "The language",
                           [request](Text text) { request->language = languageArgument(text); },
                           Argument::Count::Required},
                          {"--starter", "", "Keep the reading and printing, and leave the algorithm to write",
                           raises(request->isStarter)},
                          {"-o,--output", "OUT", "Write to this new file", into(request->path)}},
            .run = [request] { return runSolution(*request); }};
}

}  // namespace mazestep
