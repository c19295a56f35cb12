#include "judge/judge.hpp"

#include <cmath>
#include <utility>

#include "judge/easy_cases.hpp"
#include "judge/evidence/gather.hpp"
#include "judge/hang_hunt.hpp"
#include "judge/time_out.hpp"
#include "mazestep/phrase.hpp"

namespace mazestep {
namespace {

/// Runs the tests one by one. While one that seems to hang uses up its limit, the hunt for the hang begins.
/// If no test has passed yet, the easy cases are tried instead.
class TestRunner {
public:
    explicit TestRunner(Tester& tester) : tester_(tester) {}

    JudgedRun run(const std::vector<Maze>& cases, bool mayHunt) {
        PendingRun pending(tester_, cases);
        const bool isFirst = tester_.progress().casesPassed == 0;
        const double patience = isFirst ? glanceSeconds : 0.3 + 2 * tester_.sizer().ampleSeconds();
        if (!mayHunt || hasHunted_ || !pending.outlasts(patience)) return pending.finish();
        if (isFirst) {
            easyFailures();
        } else {
            hasHunted_ = true;
            hunt_.emplace(tester_, cases, 0);
            tester_.progress().phase = TestProgress::Phase::Searching;
        }
        JudgedRun judged = pending.finish();
        if (judged.verdict == Verdict::TimeOut) return judged;
        hunt_.reset();
        // Two runs at once may have spoilt each other's files, so a failure counts only alone.
        return judged.verdict == Verdict::Passed ? judged : tester_.run(cases, tester_.timeoutSeconds());
    }

    const std::vector<JudgedRun>& easyFailures() {
        if (!easyFailures_) easyFailures_ = failuresOnEverything(tester_);
        return *easyFailures_;
    }

    std::optional<ProvedHang> hangIn(const JudgedRun& timeOut) {
        if (!hunt_) hunt_.emplace(tester_, timeOut.cases, 0);
        return hunt_->finish(&timeOut);
    }

private:
    Tester& tester_;
    bool hasHunted_ = false;
    std::optional<HangHunt> hunt_;
    std::optional<std::vector<JudgedRun>> easyFailures_;
};

TestResult examineFailure(Tester& tester, TestRunner& runner, const JudgedRun& failure) {
    if (failure.verdict != Verdict::TimeOut) return examineRun(tester, failure, true);
    if (tester.progress().casesPassed == 0 && (failure.cases.size() < 2 || !runner.easyFailures().empty()))
        return examineRun(tester, failure, true, &runner.easyFailures());
    if (tester.options().onVerdict) tester.options().onVerdict(failure.verdict);
    if (std::optional<ProvedHang> hang = runner.hangIn(failure))
        return {.failure = std::move(hang->failure), .evidence = std::move(hang->evidence)};
    if (failure.cases.size() < 2) return examineRun(tester, failure, false);
    tester.progress().phase = TestProgress::Phase::Shrinking;
    // Parts that need half the limit explain the time-out, but the report should show them passing all of it.
    const PartRuns parts = runInParts(tester, failure.cases, [&](const PartRuns& soFar) {
        return tester.explainsTimeOut(soFar.runs, soFar.seconds / 2);
    });
    if (parts.failure && parts.failure->verdict == Verdict::TimeOut)
        return examineRun(tester, *parts.failure, true);
    if (!tester.explainsTimeOut(parts.runs, parts.seconds)) return examineRun(tester, failure, true);
    if (tester.isStopped()) return {.failure = failure};
    const Message fact =
        Phrase::tr(
            "The first %1 of the test's %2 cases pass when the file is split up, but take %3 ms in all.")
            .with(parts.casesPassed, failure.cases.size(), std::lround(parts.seconds * 1000));
    Evidence evidence = evidenceOfSlowness(tester, failure);
    evidence.facts.insert(evidence.facts.begin(), {fact});
    return {.failure = failure, .isTooSlowAsAWhole = true, .evidence = std::move(evidence)};
}

}  // namespace

TestResult judgeProgram(const ProgramRunner& runProgram, const JudgeOptions& options) {
    const Detection detection =
        options.kind ? Detection{.kind = options.kind} : detectKind(runProgram, options.test);
    if (!detection.kind) return resultOfUnknownKind(runProgram, options.test, detection);
    const Kind kind = *detection.kind;
    const bool isOwn = !options.ownTests.empty();
    const std::size_t count = isOwn ? options.ownTests.size() : builtInTestCount(kind);
    options.onStart(kind, count);

    Tester tester(kind, runProgram, options.test);
    TestRunner runner(tester);
    TestResult result{.kind = kind, .evidence = {.facts = options.test.tools.warnings}};
    for (std::size_t index = 0; index < count && (isOwn || !result.failure); ++index) {
        const TestFile test = isOwn ? options.ownTests[index] : builtInTest(kind, index);
        JudgedRun judged = runner.run(test.cases, !isOwn);
        if (judged.run.end == ProgramRun::End::Stopped) break;
        result.tests.push_back(
            {test.name, judged.verdict, judged.run.processorSeconds, judged.run.peakBytes});
        result.casesTried += test.cases.size();
        result.countUsage(judged.run);
        options.onTest(result.tests.back());
        if (judged.verdict == Verdict::Passed) {
            tester.progress().casesPassed += test.cases.size();
            result.isUndecided |= judged.report.mark() == Mark::Undecided;
        } else if (!result.failure) {
            result.failure = std::move(judged);
        }
    }
    result.done = tester.progress();
    if (!result.failure) return result;

    TestResult examined = examineFailure(tester, runner, *result.failure);
    examined.kind = kind;
    examined.done = result.done;
    examined.casesTried = result.casesTried;
    examined.slowestSeconds = result.slowestSeconds;
    examined.peakBytes = result.peakBytes;
    examined.tests = std::move(result.tests);
    return examined;
}

}  // namespace mazestep
