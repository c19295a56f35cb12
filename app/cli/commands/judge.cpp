#include "judge/judge.hpp"

#include <fmt/core.h>

#include <memory>

#include "cli/commands/class_report.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/own_tests.hpp"
#include "cli/commands/testing.hpp"
#include "cli/options/solve_options.hpp"
#include "judge/problem.hpp"
#include "mazestep/printable.hpp"
#include "platform/input_file.hpp"
#include "platform/interrupts.hpp"
#include "platform/output_file.hpp"
#include "platform/process.hpp"
#include "runner/program_files.hpp"

namespace mazestep {
namespace {

struct JudgeRequest {
    std::vector<std::string> paths;
    std::optional<Kind> kind;
    std::string testsFolder;
    std::string csvPath;
    TestingRequest testing;
};

std::vector<ProgramRequest> programsOf(const JudgeRequest& request) {
    if (request.paths.empty() && !request.testing.hasCommand())
        throw Failure("judge needs a program: give a source file, or end with -- COMMAND [ARG...]");
    if (request.paths.empty()) return {request.testing.programRequest()};
    std::vector<std::string> sources;
    for (const std::string& path : request.paths) {
        const std::vector<std::string> named = isFolder(path) ? sourcesIn(path) : std::vector{path};
        sources.insert(sources.end(), named.begin(), named.end());
    }
    if (sources.size() == 1 && recipeFor(loadRecipes(), sources[0]) == nullptr && findProgram(sources[0]))
        throw Failure(
            fmt::format("{} is no source; to run it as it is, put -- before it", displayName(sources[0])));
    return requestsFor(sources, request.testing.programRequest(sources.front()));
}

int judgeAlone(const ProgramRequest& request, const TestingRequest& testing, const TestFolder& own) {
    const auto print = [&](const std::string& text) {
        if (!testing.isJson()) writeFile("-", text);
    };
    const auto test = [&](const Program& program, TestOptions options, StatusLine& status) {
        // The line of the failing test is the verdict.
        options.onVerdict = nullptr;
        bool hasStarted = false;
        const auto onStart = [&](Kind kind, std::size_t count) {
            hasStarted = true;
            status.clear();
            print(fmt::format(
                "{}: {}, on {} test{}{}\n", printable(request.name()), problemOf(kind).name, count,
                count == 1 ? "" : "s",
                own.tests.empty() ? " of mazestep's own, since the judge never published its tests" : ""));
        };
        const auto onTest = [&](const TestRecord& record) {
            status.clear();
            print(testLine(record));
        };
        TestReport report{.testResult = judgeProgram(program.runner(), {.kind = own.kind,
                                                                        .ownTests = own.tests,
                                                                        .test = options,
                                                                        .onStart = onStart,
                                                                        .onTest = onTest})};
        status.clear();
        print(hasStarted ? "\n" : printable(request.name()) + ":\n");
        report.passLine = fmt::format("accepted: {0} of {0} tests passed", report.testResult.tests.size());
        return report;
    };
    const InterruptWatch interrupts;
    return testing.run(request, own.kind, test, interrupts.token());
}

int judgeTogether(std::span<const ProgramRequest> programs, const JudgeRequest& request,
                  const TestFolder& own) {
    const InterruptWatch interrupts;
    for (const ProgramRequest& program : programs) refuseToOverwriteProgram(program, "-");
    std::optional<OutputStream> csv;
    if (!request.csvPath.empty()) {
        for (const ProgramRequest& program : programs) refuseToOverwriteProgram(program, request.csvPath);
        for (const std::string& test : own.paths) refuseToOverwrite(test, request.csvPath);
        csv.emplace(request.csvPath, interrupts.token());
    }
    printNote("note: the programs run with your own rights, in no sandbox");
    ClassOptions options{.kind = own.kind,
                         .ownTests = own.tests,
                         .shortest = request.testing.wantsShortest(),
                         .stop = interrupts.token()};
    ClassReport report(programs, options, request.testing.isJson());
    const ClassResults& results = report.results();
    StatusLine status;
    options.onJudged = [&](std::size_t index, const JudgedProgram& judged) {
        status.clear();
        report.add(index, judged);
        status.show(fmt::format("{} of {} judged", results.judgedCount(), programs.size()));
    };
    judgeClass(programs, options);
    status.clear();
    report.finish();
    if (results.judgedCount() < programs.size()) return codeOf(ExitCode::Unproved);
    if (csv) {
        csv->write(results.csv());
        csv->finish();
    }
    if (programs.size() == 1 && results.rows.front().judged->error) return codeOf(ExitCode::Error);
    return codeOf(results.acceptedNames().size() == programs.size() ? ExitCode::Done : ExitCode::Rejected);
}

int runJudge(const JudgeRequest& request) {
    const std::vector<ProgramRequest> programs = programsOf(request);
    const bool savesInput = !request.testing.failingInputPath().empty();
    if (savesInput && (programs.size() > 1 || !request.csvPath.empty()))
        throw Failure("-o saves one failing input, so it needs a single program and no --csv");
    if (request.csvPath == "-") throw Failure("--csv needs a file, since the table goes to standard output");
    const TestFolder own = request.testsFolder.empty() ? TestFolder{.kind = request.kind}
                                                       : readOwnTests(request.testsFolder, request.kind);
    for (const std::string& test : own.paths) request.testing.refuseToOverwriteMazes(test);
    const bool namesFolder = !request.paths.empty() && isFolder(request.paths.front());
    if (programs.size() > 1 || !request.csvPath.empty() || (namesFolder && !savesInput))
        return judgeTogether(programs, request, own);
    return judgeAlone(programs.front(), request.testing, own);
}

}  // namespace

Command judgeCommand() {
    using Text = const std::string&;
    const auto request = std::make_shared<JudgeRequest>();
    Command command{
        .name = "judge",
        .summary = "Give a program its verdict and its smallest failing maze, or judge a whole class",
        .footer = R"(The program runs with your own rights, in no sandbox.

Examples:
  mazestep-cli judge sol.cpp
  mazestep-cli judge week3 --csv marks.csv
  mazestep-cli judge --tests my-tests first.py Second.java
  mazestep-cli judge -o failing.txt -- ./my-solution)",
        .arguments =
            {{"SOURCE", "", "Source files, or folders of them; or after --, a command, with no shell",
              [request](Text text) { request->paths.push_back(text); }, Argument::Count::Any},
             {"--kind", kindNames("|"), "The problem that the program solves (default: tiny cases find out)",
              [request](Text text) { request->kind = kindArgument(text); }},
             {"--tests", "FOLDER", "Run all the *.in files under this folder, in place of the built-in tests",
              into(request->testsFolder)},
             {"--csv", "OUT", "Save the table of verdicts for a spreadsheet", into(request->csvPath)}},
        .run = [request] { return runJudge(*request); }};
    request->testing.addTo(command);
    return command;
}

}  // namespace mazestep
