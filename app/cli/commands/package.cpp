#include <fmt/core.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/commands/own_tests.hpp"
#include "cli/options/solve_options.hpp"
#include "package/problem_package.hpp"
#include "platform/input_file.hpp"
#include "platform/interrupts.hpp"

namespace mazestep {
namespace {

struct PackageRequest {
    Kind kind = {};
    std::string folder;
    std::uint64_t seed = 0;
    std::string testsFolder;
};

int runPackage(const PackageRequest& request) {
    if (request.folder.empty() || request.folder == "-") throw Failure("-o needs the name of a folder");
    const TestFolder own =
        request.testsFolder.empty() ? TestFolder() : readOwnTests(request.testsFolder, request.kind);
    const FolderFiles files = problemPackage(request.kind, request.seed, own.tests);
    // Ctrl+C waits for the folder to be whole.
    const InterruptWatch interrupts;
    writeNewFolder(request.folder, files);
    printNote(fmt::format("wrote {} files to {}", files.size(), displayName(request.folder)));
    if (!isPackageName(request.folder))
        printNote("warning: rename the folder, since the format allows only a-z and 0-9 in its name");
    if (own.tests.empty() && request.seed == 0)
        printNote(
            "note: anyone who has mazestep has these tests; for a contest, give a --seed that you keep "
            "secret");
    return codeOf(ExitCode::Done);
}

}  // namespace

Command packageCommand() {
    using Text = const std::string&;
    const auto request = std::make_shared<PackageRequest>();
    return {.name = "package",
            .summary = "Write a whole problem in the Kattis package format, which DOMjudge imports",
            .footer = R"(Examples:
  mazestep-cli package --kind robot -o robot --seed 81726354
  mazestep-cli package --kind tilt -o tilt --tests my-tests)",
            .arguments =
                {{"--kind", kindNames("|"), "The problem",
                  [request](Text text) { request->kind = kindArgument(text); }, Argument::Count::Required},
                 {"-o,--output", "FOLDER", "The folder to make", into(request->folder),
                  Argument::Count::Required},
                 {"--seed", "S", "Draws other mazes for the built-in tests (default 0, those of judge)",
                  [request](Text text) { request->seed = countArgument(text); }},
                 {"--tests", "FOLDER", "Use the *.in files under this folder, in place of the built-in tests",
                  into(request->testsFolder)}},
            .run = [request] { return runPackage(*request); }};
}

}  // namespace mazestep
