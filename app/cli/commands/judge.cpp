#include "judge/judge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/commands/testing.hpp"
#include "cli/options/solve_options.hpp"
#include "judge/problem.hpp"
#include "mazestep/printable.hpp"
#include "platform/input_file.hpp"
#include "platform/interrupts.hpp"
#include "platform/output_file.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "runner/program_files.hpp"

namespace mazestep {
namespace {

struct JudgeRequest {
    std::vector<std::string> paths;
    std::optional<Kind> kind;
    std::string testsFolder;
    TestingRequest testing;
};

/// Returns the regular files that the iterator finds, in the order of their names.
template <typename Iterator>
std::vector<std::filesystem::path> filesIn(const std::string& folder) {
    std::vector<std::filesystem::path> files;
    try {
        for (const std::filesystem::directory_entry& entry : Iterator(toPath(folder)))
            if (stampOf(fromPath(entry.path())).isRegular()) files.push_back(entry.path());
    } catch (const std::filesystem::filesystem_error& error) {
        throw Failure(fmt::format("cannot read the folder {}: {}", displayName(folder), causeOf(error)));
    }
    std::ranges::sort(files);
    return files;
}

std::vector<std::string> sourcesNamedBy(const std::vector<std::string>& paths) {
    const std::vector<Recipe> recipes = loadRecipes();
    std::vector<std::string> sources;
    for (const std::string& path : paths) {
        if (std::error_code ignored; !std::filesystem::is_directory(toPath(path), ignored)) {
            if (paths.size() == 1 && recipeFor(recipes, path) == nullptr && findProgram(path))
                throw Failure(
                    fmt::format("{} is no source; to run it as it is, put -- before it", displayName(path)));
            sources.push_back(path);
            continue;
        }
        const std::size_t before = sources.size();
        for (const std::filesystem::path& file : filesIn<std::filesystem::directory_iterator>(path))
            if (recipeFor(recipes, fromPath(file)) != nullptr) sources.push_back(fromPath(file));
        if (sources.size() == before)
            throw Failure(fmt::format("the folder {} holds no source", displayName(path)));
    }
    return sources;
}

/// Reads every test before anything runs. The first one decides the kind, unless that is given.
std::vector<TestFile> readTests(const JudgeRequest& request, std::optional<Kind>& kind) {
    std::vector<TestFile> tests;
    for (const std::filesystem::path& path :
         filesIn<std::filesystem::recursive_directory_iterator>(request.testsFolder)) {
        if (path.extension() != ".in") continue;
        request.testing.refuseToOverwriteMazes(fromPath(path));
        MazeFile file = SolveOptions{.read = {.kind = kind}}.load(fromPath(path));
        kind = file.kind;
        std::string name = fromPath(path.lexically_relative(toPath(request.testsFolder)));
        if (isWindows) std::ranges::replace(name, '\\', '/');
        tests.push_back({std::move(name), std::move(file.cases)});
    }
    if (tests.empty())
        throw Failure(
            fmt::format("--tests: the folder {} holds no *.in file", displayName(request.testsFolder)));
    return tests;
}

class Judging {
public:
    explicit Judging(const JudgeRequest& request) : testing_(request.testing), kind_(request.kind) {
        if (!request.testsFolder.empty()) tests_ = readTests(request, kind_);
    }

    int judge(const ProgramRequest& request) const {
        const auto test = [&](const Program& program, const TestOptions& options, StatusLine& status) {
            return reportOn(programName(request), program, options, status);
        };
        return testing_.run(request, kind_, test, interrupts_.token());
    }

    /// A program that cannot be compiled or started is one more failure, and holds up no other.
    int judgeEach(const std::vector<std::string>& sources) const {
        bool areAllAccepted = true;
        for (const std::string& source : sources) {
            if (interrupts_.token().stop_requested()) return codeOf(ExitCode::Unproved);
            ProgramRequest request = testing_.programRequest(source);
            request.otherPrograms = sources;
            try {
                areAllAccepted &= judge(request) == codeOf(ExitCode::Done);
            } catch (const ReportedFailure& failure) {
                areAllAccepted = false;
                print(fmt::format("{}:\n{}\n", printable(source), failure.what()));
            } catch (const Failure& failure) {
                areAllAccepted = false;
                writeFile("-",
                          testing_.isJson()
                              ? compileErrorJson(request, kind_, CompileError(failure.message()))
                              : fmt::format("{}:\ncompile error: {}\n", printable(source), failure.what()));
            }
            if (&source != &sources.back()) print("\n");
        }
        return codeOf(areAllAccepted ? ExitCode::Done : ExitCode::Rejected);
    }

private:
    void print(const std::string& text) const {
        if (!testing_.isJson()) writeFile("-", text);
    }

    TestReport reportOn(const std::string& name, const Program& program, TestOptions options,
                        StatusLine& status) const {
        // The line of the failing test is the verdict.
        options.onVerdict = nullptr;
        bool hasStarted = false;
        const auto onStart = [&](Kind kind, std::size_t count) {
            hasStarted = true;
            status.clear();
            print(fmt::format(
                "{}: {}, on {} test{}{}\n", printable(name), problemOf(kind).name, count,
                count == 1 ? "" : "s",
                tests_.empty() ? " of mazestep's own, since the judge never published its tests" : ""));
        };
        const auto onTest = [&](const TestRecord& test) {
            status.clear();
            print(testLine(test));
        };
        TestReport report{
            .testResult = judgeProgram(
                program.runner(),
                {.kind = kind_, .ownTests = tests_, .test = options, .onStart = onStart, .onTest = onTest})};
        status.clear();
        print(hasStarted ? "\n" : printable(name) + ":\n");
        report.passLine = fmt::format("accepted: {0} of {0} tests passed", report.testResult.tests.size());
        return report;
    }

    const TestingRequest& testing_;
    std::optional<Kind> kind_;
    std::vector<TestFile> tests_;
    InterruptWatch interrupts_;
};

int runJudge(const JudgeRequest& request) {
    const TestingRequest& testing = request.testing;
    if (request.paths.empty() && !testing.hasCommand())
        throw Failure("judge needs a program: give a source file, or end with -- COMMAND [ARG...]");
    const std::vector<std::string> sources =
        request.paths.empty() ? std::vector<std::string>(1) : sourcesNamedBy(request.paths);
    const ProgramRequest first = testing.programRequest(sources.front());
    if (sources.size() == 1) return Judging(request).judge(first);
    if (!testing.failingInputPath().empty())
        throw Failure("-o saves one failing input, so it needs a single program");
    for (const std::string& source : sources) refuseToOverwriteProgram(testing.programRequest(source), "-");
    return Judging(request).judgeEach(sources);
}

}  // namespace

Command judgeCommand() {
    using Text = const std::string&;
    const auto request = std::make_shared<JudgeRequest>();
    Command command{
        .name = "judge",
        .summary = "Give a program its verdict, and the smallest maze on which it fails",
        .footer = R"(The program runs with your own rights, in no sandbox.

Examples:
  mazestep-cli judge sol.cpp
  mazestep-cli judge --tests my-tests first.py Second.java
  mazestep-cli judge -o failing.txt -- ./my-solution)",
        .arguments =
            {{"SOURCE", "", "Source files, or folders of them; or after --, a command, with no shell",
              [request](Text text) { request->paths.push_back(text); }, Argument::Count::Any},
             {"--kind", kindNames("|"), "The problem that the program solves (default: tiny cases find out)",
              [request](Text text) { request->kind = kindArgument(text); }},
             {"--tests", "FOLDER", "Run all the *.in files under this folder, in place of the built-in tests",
              into(request->testsFolder)}},
        .run = [request] { return runJudge(*request); }};
    request->testing.addTo(command);
    return command;
}

}  // namespace mazestep
