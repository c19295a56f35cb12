#include "judge/stress.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/options/solve_options.hpp"
#include "mazestep/output.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"
#include "platform/output_file.hpp"
#include "runner/run_program.hpp"

namespace mazestep {
namespace {

struct StressRequest {
    StressOptions options;
    std::string output;
    std::vector<std::string> command;
};

std::string section(std::string_view title, std::string_view text) {
    return fmt::format("\n{}:\n{}", title, text.empty() ? "(nothing)\n" : printableLines(text, 30));
}

std::string describeFailure(const Trial& failure, const StressOptions& options) {
    constexpr std::array verdicts{"passed", "wrong answer", "time-out", "crash"};
    std::string text = verdicts[static_cast<std::size_t>(failure.verdict)];
    const std::optional<std::size_t> rejected = failure.report.firstRejected();
    if (failure.verdict == Verdict::WrongAnswer && rejected && failure.cases.size() > 1)
        text += fmt::format(" on case {}", *rejected + 1);
    text += fmt::format(": {}\n\ninput:\n{}", failure.reason().text(), fileText(options.kind, failure.cases));
    text += section("your output", failure.run.output) + "\nright answer:\n";
    for (const Maze& maze : failure.cases) text += rightAnswer(options.kind, maze, {}) + "\n";
    if (!failure.run.errors.empty()) text += section("your standard error", failure.run.errors);
    return text + fmt::format("\nrepeat with --seed {}\n", options.seed);
}

int runStress(const StressRequest& request) {
    if (request.command.empty()) throw Failure("stress needs a program to run: end with -- COMMAND [ARG...]");
    StatusLine status;
    StressOptions options = request.options;
    options.onProgress = [&](const StressProgress& progress) {
        status.show(progress.shrinking ? "found a failure; shrinking it"
                                       : fmt::format("{} cases passed", progress.casesPassed));
    };
    const StressResult result =
        stressProgram([&](const std::string& input,
                          double timeout) { return runProgram(request.command, input, timeout, {}); },
                      options);
    status.clear();
    if (!result.failure) {
        writeFile("-", fmt::format("no difference in {} cases over {} runs (--seed {})\n",
                                   result.done.casesPassed, result.done.runs, options.seed));
        return codeOf(ExitCode::Done);
    }
    writeFile("-", describeFailure(*result.failure, options));
    if (!request.output.empty()) writeFile(request.output, fileText(options.kind, result.failure->cases));
    return codeOf(ExitCode::Rejected);
}

}  // namespace

Command stressCommand() {
    using Text = const std::string&;
    const auto request = std::make_shared<StressRequest>();
    StressOptions& options = request->options;
    options.seed = std::random_device()() % 1'000'000;
    const auto takeWord = [request](Text text) { request->command.push_back(text); };
    Command command{
        "stress",
        "Find a small input on which a program fails",
        R"(Examples:
  mazestep-cli stress --kind robot -o failing.txt -- ./my-solution
  mazestep-cli stress --kind tilt --seed 42 -- python3 solution.py)",
        {{"--kind", "robot|tilt", "The problem that the program solves",
          [&options](Text text) { options.kind = kindArgument(text); }, Argument::Count::Required},
         {"--seed", "S", "Repeats an earlier run (default: random)",
          [&options](Text text) { options.seed = countArgument(text); }},
         {"--rounds", "R", "The number of files to try (default: stop within a minute)",
          [&options](Text text) { options.rounds = countArgument(text, 1); }},
         {"--timeout", "SECONDS", "The time for one run (default 10)",
          [&options](Text text) { options.timeoutSeconds = secondsArgument(text); }},
         {"--shortest", "", "Accept only the shortest tilt sequences", raises(options.shortest)},
         {"-o,--output", "FAILING_INPUT", "Save the failing input", into(request->output)},
         {"COMMAND", "", "After --, the program and its arguments; no shell is used", takeWord}},
        [request] { return runStress(*request); }};
    command.takeAfterDashes = takeWord;
    return command;
}

}  // namespace mazestep
