#include "cli/commands/testing.hpp"

#include <fmt/core.h>

#include "mazestep/output.hpp"
#include "platform/output_file.hpp"
#include "runner/program_files.hpp"

namespace mazestep {
namespace {

std::string progressLine(const TestProgress& progress) {
    if (progress.phase == TestProgress::Phase::Suspecting) return "looking into a slow run";
    if (progress.phase == TestProgress::Phase::Shrinking) return "found a failure; shrinking it";
    if (progress.phase == TestProgress::Phase::Diagnosing) return "looking for the mistake";
    return fmt::format("{} cases passed", progress.casesPassed);
}

}  // namespace

void TestingRequest::addTo(Command& command) {
    using Text = const std::string&;
    commandName_ = command.name;
    command.takeAfterDashes = [this](Text text) { program_.command.push_back(text); };
    command.arguments.insert(
        command.arguments.end(),
        {{"--timeout", "SECONDS", "The time for one run by the clock (default: the judge's processor time)",
          [this](Text text) { program_.timeoutSeconds = secondsArgument(text); }},
         {"--memory", "MIB|none", "The memory for one run (default: the judge's)",
          [this](Text text) { program_.memoryMib = text == "none" ? 0 : countArgument(text, 1, 1 << 24); }},
         {"--sanitize", "", "Compile the source with sanitizers and library assertions",
          raises(program_.sanitize)},
         {"--shortest", "", "Accept only the shortest tilt sequences", raises(shortest_)},
         {"--json", "", "Print one JSON object a program", raises(isJson_)},
         {"-o,--output", "FAILING_INPUT", "Save the failing input", into(failingInputPath_)}});
}

void TestingRequest::addWithProgramTo(Command& command) {
    command.arguments.push_back(
        {"--source", "FILE", "A source file to compile and run", into(program_.source)});
    addTo(command);
    command.arguments.push_back({"COMMAND", "", "After --, the program and its arguments; no shell is used",
                                 command.takeAfterDashes});
}

ProgramRequest TestingRequest::programRequest(const std::string& source) const {
    ProgramRequest request = program_;
    if (!source.empty()) request.source = source;
    if (request.source.empty() && request.command.empty())
        throw Failure(commandName_ +
                      " needs a program to run: give --source FILE, or end with -- COMMAND [ARG...]");
    if (!request.source.empty() && !request.command.empty())
        throw Failure("give either a source or a command, not both");
    if (request.sanitize && request.source.empty())
        throw Failure("--sanitize changes how a source is compiled, so it needs --source");
    return request;
}

void TestingRequest::refuseToOverwriteMazes(const std::string& path) const {
    refuseToOverwrite(path, "-");
    if (!failingInputPath_.empty()) refuseToOverwrite(path, failingInputPath_);
}

int TestingRequest::run(const ProgramRequest& request, std::optional<Kind> kind, const Test& test,
                        const std::stop_token& stop) const {
    refuseToOverwriteProgram(request, "-");
    std::optional<OutputStream> failingInput;
    if (!failingInputPath_.empty()) {
        refuseToOverwriteProgram(request, failingInputPath_);
        failingInput.emplace(failingInputPath_, stop);
    }

    StatusLine status;
    std::optional<Program> program;
    try {
        program.emplace(request, stop);
    } catch (const CompileError& error) {
        if (isJson_ && !stop.stop_requested()) writeFile("-", compileErrorJson(request, kind, error));
        throw ReportedFailure(fmt::format("{}compile error: {}", error.log(), error.what()));
    }
    TestOptions options = program->testOptions();
    options.check.shortest = shortest_;
    options.onProgress = [&](const TestProgress& progress) { status.show(progressLine(progress)); };
    options.onVerdict = [&](Verdict verdict) {
        status.clear();
        if (!isJson_) writeFile("-", earlyVerdictLine(verdict));
    };
    TestReport report = test(*program, options, status);
    status.clear();

    const TestResult& testResult = report.testResult;
    if (!testResult.failure && stop.stop_requested()) {
        printNote(fmt::format("stopped after {} cases, with no failure so far", testResult.done.casesPassed));
        return codeOf(ExitCode::Unproved);
    }
    if (!testResult.failure && testResult.isUndecided) {
        report.passLine = "no wrong answer found";
        report.cautions.emplace_back(
            "the search ended at a time or memory limit, so some answers are not judged");
    }
    for (const Message& caution : program->cautionsAbout(testResult))
        report.cautions.push_back(caution.text());
    report.language = program->language();
    report.limits = program->limits();
    writeFile("-", isJson_ ? reportJson(request, report) : reportText(report));
    if (!testResult.failure) return codeOf(testResult.isUndecided ? ExitCode::Unproved : ExitCode::Done);
    if (failingInput && !testResult.failsOnEverything) {
        failingInput->write(fileText(*testResult.kind, testResult.failure->cases));
        failingInput->finish();
    }
    return codeOf(ExitCode::Rejected);
}

}  // namespace mazestep
