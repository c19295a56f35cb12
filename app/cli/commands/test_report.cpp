#include "cli/commands/test_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "judge/problem.hpp"
#include "mazestep/output.hpp"
#include "mazestep/printable.hpp"
#include "runner/verdict_names.hpp"

namespace mazestep {
namespace {

using ReportObject = nlohmann::ordered_json;

double mebibytesIn(std::uint64_t bytes) {
    return std::round(static_cast<double>(bytes) / (1 << 20) * 10) / 10;
}

std::string section(std::string_view title, std::string_view text, std::size_t mostLines = 30) {
    return fmt::format("\n{}:\n{}", title, text.empty() ? "(nothing)\n" : printableLines(text, mostLines));
}

/// A small input is shown whole, and of a long one only the case that is blamed.
std::string inputAndAnswers(Kind kind, const JudgedRun& failure) {
    constexpr std::size_t mostCases = 12;
    constexpr std::size_t mostLines = 250;
    const std::optional<std::size_t> blamed = failure.blamedCase();
    if (failure.cases.size() > mostCases && !blamed) return section("your output", failure.run.output);
    const bool isWhole = failure.cases.size() <= mostCases;
    const std::span shown = isWhole ? std::span(failure.cases) : std::span(failure.cases).subspan(*blamed, 1);
    std::string answers;
    for (const Maze& maze : shown) answers += rightAnswer(kind, maze, {}) + '\n';
    return section(isWhole ? "input" : fmt::format("case {} of the input", *blamed + 1),
                   fileText(kind, shown), mostLines) +
           section("your output", isWhole ? failure.run.output : failure.report.cases[*blamed].given) +
           section("right answer", answers);
}

std::string traceSection(const Trace& trace) {
    if (trace.empty()) return "";
    const std::optional<std::size_t> wrong = firstWrongIn(trace);
    if (!wrong)
        return fmt::format("\nyour trace is right as far as it goes, which is step {}\n", trace.back().step);
    std::string text = fmt::format("\nyour trace leaves the right path at step {}:\n{:>8}  {:<11}right\n",
                                   trace[*wrong].step, "step", "yours");
    for (std::size_t index = *wrong - std::min<std::size_t>(*wrong, 3);
         index < std::min(*wrong + 3, trace.size()); ++index)
        text += fmt::format("{:>8}  {:<11}{}{}\n", trace[index].step, trace[index].given, trace[index].right,
                            index == *wrong ? "  <- first wrong step" : "");
    return text;
}

std::string factsSection(const Evidence& evidence) {
    std::string text = evidence.facts.empty() ? "" : "\nfacts:\n";
    for (const Fact& fact : evidence.facts) text += fmt::format("- {}\n", fact.text());
    return text;
}

std::string evidenceText(const Evidence& evidence) {
    std::string text = traceSection(evidence.trace) + factsSection(evidence);
    if (evidence.diagnosis) text += fmt::format("\ndiagnosis: {}\n", evidence.diagnosis->text.text());
    if (evidence.nextStep)
        text +=
            fmt::format("\nnext step: {}\n{}", evidence.nextStep->text.text(), evidence.nextStep->listing);
    return text;
}

std::string limitsLine(const TestReport& report, Kind kind) {
    const RunLimits limits = report.limits.limitsFor(kind);
    return fmt::format("limits{}: {:g} s {} and {}; the times are this machine's\n",
                       report.language.empty() ? "" : " for " + printable(report.language), limits.seconds,
                       limits.isByClock ? "by the clock" : "of processor time",
                       limits.memoryMib == 0 ? "any memory" : fmt::format("{} MiB", limits.memoryMib));
}

double roundedSeconds(double seconds) {
    return std::round(seconds * 1000) / 1000;
}

std::string failureText(const TestResult& testResult) {
    const JudgedRun& failure = *testResult.failure;
    std::string text = namesOf(failure.verdict).text;
    const auto failedTest = std::ranges::find_if(
        testResult.tests, [](const TestRecord& test) { return test.verdict != Verdict::Passed; });
    if (failedTest != testResult.tests.end()) text += " in test " + printable(failedTest->name);
    if (testResult.isTooSlowAsAWhole)
        return text + fmt::format(": {} for the whole file\n", failure.reason().text());
    if (const std::optional<std::size_t> blamed = failure.blamedCase();
        blamed && failure.cases.size() > 1 && !testResult.failsOnEverything)
        text += fmt::format("{} on case {}{}", testResult.tests.empty() ? "" : ",", *blamed + 1,
                            testResult.tests.empty() ? "" : " below");
    text += fmt::format(": {}\n", failure.reason().text());
    text += testResult.failsOnEverything ? section("your output", failure.run.output)
                                         : inputAndAnswers(*testResult.kind, failure);
    if (!failure.run.errors.empty()) text += section("your standard error", failure.run.errors, 50);
    return text;
}

ReportObject objectFor(const ProgramRequest& request, const char* verdict, const TestResult& testResult) {
    ReportObject object{{"program", request.name()},
                        {"verdict", verdict},
                        {"kind", nullptr},
                        {"cases", testResult.casesTried},
                        {"seconds", roundedSeconds(testResult.slowestSeconds)},
                        {"memory_mib", mebibytesIn(testResult.peakBytes)},
                        {"input", nullptr},
                        {"diagnoses", ReportObject::array()},
                        {"first_wrong_step", nullptr},
                        {"reason", nullptr},
                        {"advice", nullptr},
                        {"next_step", nullptr},
                        {"caution", nullptr},
                        {"errors", nullptr},
                        {"seed", nullptr},
                        {"language", nullptr},
                        {"limits", nullptr},
                        {"facts", ReportObject::array()},
                        {"tests", ReportObject::array()}};
    for (const Fact& fact : testResult.evidence.facts) object["facts"].push_back(fact.text());
    for (const TestRecord& test : testResult.tests)
        object["tests"].push_back({{"name", test.name},
                                   {"verdict", namesOf(test.verdict).json},
                                   {"seconds", roundedSeconds(test.processorSeconds)},
                                   {"memory_mib", mebibytesIn(test.peakBytes)}});
    if (testResult.kind) object["kind"] = problemOf(*testResult.kind).name;
    return object;
}

std::string lineOf(const ReportObject& object) {
    return object.dump(-1, ' ', false, ReportObject::error_handler_t::replace) + '\n';
}

}  // namespace

std::string earlyVerdictLine(Verdict verdict) {
    return fmt::format("{}; looking for the cause\n\n", namesOf(verdict).text);
}

std::string testLine(const TestRecord& test) {
    return fmt::format("  {:<24} {:<13}{:>7.3f} s{:>8.1f} MiB\n", printable(test.name),
                       namesOf(test.verdict).text, test.processorSeconds, mebibytesIn(test.peakBytes));
}

std::string reportText(const TestReport& report) {
    const TestResult& testResult = report.testResult;
    const std::string evidence = evidenceText(testResult.evidence);
    std::string text = testResult.failure ? failureText(testResult) : report.passLine + '\n';
    text += evidence + (testResult.failure || !evidence.empty() ? "\n" : "");
    for (const std::string& caution : report.cautions) text += fmt::format("caution: {}\n", caution);
    text += fmt::format("at most {:.3f} s of processor time and {:.1f} MiB a run\n",
                        testResult.slowestSeconds, mebibytesIn(testResult.peakBytes));
    if (testResult.kind) text += limitsLine(report, *testResult.kind);
    if (testResult.hasFailingInput() && report.seed)
        text += fmt::format("repeat with --seed {}\n", *report.seed);
    return text;
}

std::string reportJson(const ProgramRequest& request, const TestReport& report) {
    const TestResult& testResult = report.testResult;
    ReportObject object = objectFor(request, namesOf(testResult.verdict()).json, testResult);
    if (const std::optional<JudgedRun>& failure = testResult.failure) {
        if (!testResult.failsOnEverything) object["input"] = fileText(*testResult.kind, failure->cases);
        object["reason"] = failure->reason().text();
        object["errors"] = printableLines(failure->run.errors, 50);
    }
    const Evidence& evidence = testResult.evidence;
    if (evidence.diagnosis) {
        object["diagnoses"].push_back(evidence.diagnosis->name);
        object["advice"] = evidence.diagnosis->text.text();
    }
    if (evidence.nextStep)
        object["next_step"] = evidence.nextStep->text.text() + '\n' + evidence.nextStep->listing;
    if (const std::optional<std::size_t> wrong = firstWrongIn(evidence.trace))
        object["first_wrong_step"] = evidence.trace[*wrong].step;
    if (!report.cautions.empty()) object["caution"] = fmt::format("{}", fmt::join(report.cautions, "\n"));
    if (!report.language.empty()) object["language"] = report.language;
    if (testResult.kind) {
        const RunLimits limits = report.limits.limitsFor(*testResult.kind);
        object["limits"] = {{"seconds", limits.seconds}, {"memory_mib", nullptr}};
        if (limits.memoryMib > 0) object["limits"]["memory_mib"] = limits.memoryMib;
    }
    if (report.seed) object["seed"] = std::to_string(*report.seed);
    return lineOf(object);
}

std::string compileErrorJson(const ProgramRequest& request, std::optional<Kind> kind,
                             const CompileError& error) {
    ReportObject object = objectFor(request, "compile_error", {.kind = kind});
    object["reason"] = error.what();
    object["errors"] = error.log();
    return lineOf(object);
}

}  // namespace mazestep
