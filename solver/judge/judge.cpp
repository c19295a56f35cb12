#include "judge/judge.hpp"

#include <cmath>
#include <utility>

#include "judge/easy_cases.hpp"
#include "judge/evidence/gather.hpp"
#include "judge/shrink.hpp"
#include "judge/simplify.hpp"
#include "judge/time_out.hpp"
#include "mazestep/phrase.hpp"

namespace mazestep {
namespace {

TestResult examineFailure(Tester& tester, const JudgedRun& failure) {
    if (failure.verdict != Verdict::TimeOut || failure.cases.size() < 2)
        return examineRun(tester, failure, true);
    tester.progress().phase = TestProgress::Phase::Shrinking;
    // The cases before a hang may use up the time by themselves, so the likeliest one to hang is tried first.
    if (const JudgedRun suspect = tester.run(hardestOf(failure.cases), hangSeconds(tester));
        suspect.verdict == Verdict::TimeOut) {
        // Each proof takes the whole limit, so it is spent on the shrunk case first.
        std::optional<JudgedRun> alone = smallerTimeOut(tester, suspect, 0);
        if (!alone) alone = tester.run(suspect.cases, tester.timeoutSeconds());
        if (alone->verdict == Verdict::TimeOut) return examineRun(tester, *alone, false);
    }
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
    TestResult result{.kind = kind, .evidence = {.facts = options.test.tools.warnings}};
    for (std::size_t index = 0; index < count && (isOwn || !result.failure); ++index) {
        const TestFile test = isOwn ? options.ownTests[index] : builtInTest(kind, index);
        JudgedRun judged = tester.run(test.cases, tester.timeoutSeconds());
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

    TestResult examined = examineFailure(tester, *result.failure);
    examined.kind = kind;
    examined.done = result.done;
    examined.casesTried = result.casesTried;
    examined.slowestSeconds = result.slowestSeconds;
    examined.peakBytes = result.peakBytes;
    examined.tests = std::move(result.tests);
    return examined;
}

}  // namespace mazestep
