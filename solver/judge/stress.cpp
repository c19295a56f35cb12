#include "judge/stress.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "judge/easy_cases.hpp"
#include "judge/evidence/gather.hpp"
#include "judge/evidence/general_failure.hpp"
#include "judge/hang_hunt.hpp"
#include "judge/shrink.hpp"
#include "judge/stress_series.hpp"
#include "judge/time_out.hpp"

namespace mazestep {
namespace {

constexpr double usualSearchSeconds = 20;
constexpr std::size_t usualSearchCases = 10'000;

/// Returns the time for shrinking and diagnosing. With the usual search and limits, the whole test then ends
/// within a minute. Whoever asks for a short search wants a quick end too.
double secondsAfterSearch(const StressOptions& options, Kind kind) {
    const double usual = std::max(35.0, 3.5 * options.test.limits.limitsFor(kind).seconds);
    return options.seconds ? std::clamp(*options.seconds, 9.0, usual) : usual;
}

void adoptGeneralFailure(TestResult& testResult, Tester& tester, std::span<const JudgedRun> easyRuns,
                         bool wasKindGiven = true) {
    testResult.countUsage(easyRuns.front().run);
    testResult.casesTried = std::max<std::size_t>(testResult.casesTried, 1);
    testResult.failure = easyRuns.front();
    testResult.failsOnEverything = true;
    testResult.evidence = evidenceOfGeneralFailure(tester, easyRuns, wasKindGiven);
}

void adoptHang(TestResult& testResult, ProvedHang hang) {
    testResult.countUsage(hang.failure.run);
    testResult.failure = std::move(hang.failure);
    testResult.evidence = std::move(hang.evidence);
}

/// The failure is shrunk first if there is a seed for that.
void adoptFailure(TestResult& testResult, Tester& tester, JudgedRun failure,
                  std::optional<std::uint64_t> seed) {
    if (tester.options().onVerdict) tester.options().onVerdict(failure.verdict);
    if (failure.verdict != Verdict::WrongLayout) tester.options().tools.prepare();
    if (seed && !failure.cases.empty()) {
        if (failure.verdict != Verdict::TimeOut)
            failure = shrinkFailure(tester, std::move(failure), *seed);
        else if (std::optional<ProvedHang> hang = HangHunt(tester, failure.cases, *seed).finish(&failure))
            return adoptHang(testResult, std::move(*hang));
    }
    testResult.countUsage(failure.run);
    testResult.evidence = gatherEvidence(tester, failure);
    testResult.failure = std::move(failure);
}

double searchSecondsOf(const StressOptions& options) {
    return options.seconds.value_or(options.rounds ? std::numeric_limits<double>::infinity()
                                                   : usualSearchSeconds);
}

class StressSearch {
public:
    StressSearch(Kind kind, const ProgramRunner& runProgram, const StressOptions& options)
        : options_(options),
          tester_(kind, runProgram, options.test,
                  searchSecondsOf(options) + secondsAfterSearch(options, kind)),
          testResult_{.kind = kind, .evidence = {.facts = options.test.tools.warnings}} {}

    TestResult run() && {
        if (const std::vector<JudgedRun> easyRuns = failuresOnEverything(tester_); !easyRuns.empty()) {
            adoptGeneralFailure(testResult_, tester_, easyRuns);
        } else if (std::optional<JudgedRun> failure = firstFailure()) {
            testResult_.casesTried = failure->cases.size();
            if (hang_)
                adoptHang(testResult_, std::move(*hang_));
            else
                adoptFailure(testResult_, tester_, std::move(*failure), options_.seed);
        }
        testResult_.done = tester_.progress();
        testResult_.casesTried += testResult_.done.casesPassed;
        return std::move(testResult_);
    }

private:
    std::optional<JudgedRun> firstFailure() {
        std::vector<Maze> cases;
        if (options_.earlierFailures) cases = options_.earlierFailures(tester_.kind());
        if (!cases.empty())
            if (std::optional<JudgedRun> failure = tryFile(cases)) return failure;
        StressSeries series(tester_.kind(), options_.seed, options_.test.check.stop);
        for (std::uint64_t round = 0; !isSearchOver(round); ++round) {
            cases = series.take(tester_.sizer().casesPerRun());
            if (options_.test.hasSpareCore) series.makeAhead(cases.size());
            if (std::optional<JudgedRun> failure = tryFile(cases)) return failure;
        }
        return std::nullopt;
    }

    bool isSearchOver(std::uint64_t round) {
        if (tester_.isStopped() || round == options_.rounds) return true;
        if (!options_.rounds && !options_.seconds && tester_.progress().casesPassed >= usualSearchCases)
            return true;
        return round > 0 && tester_.elapsedSeconds() > searchSecondsOf(options_);
    }

    std::optional<JudgedRun> tryFile(std::span<const Maze> cases) {
        JudgedRun judged = tester_.run(cases, tester_.sizer().patience());
        // If the first hunt finds nothing, the program is merely slow.
        if (judged.verdict == Verdict::TimeOut && !std::exchange(hasHunted_, true)) {
            hang_ = HangHunt(tester_, cases, options_.seed).finish();
            if (hang_) return judged;
            tester_.progress().phase = TestProgress::Phase::Searching;
        }
        // Past the end of the search, only the hunt for a hang goes on, in which the other parts pass at
        // once.
        PartRuns parts = settleTimeOut(tester_, std::move(judged), [this](const PartRuns& soFar) {
            return tester_.elapsedSeconds() > searchSecondsOf(options_) &&
                   soFar.seconds > 0.5 + 0.1 * static_cast<double>(soFar.runs);
        });
        testResult_.countUsage({.processorSeconds = parts.slowestSeconds, .peakBytes = parts.peakBytes});
        tester_.progress().casesPassed += parts.casesPassed;
        return std::move(parts.failure);
    }

    const StressOptions& options_;
    Tester tester_;
    TestResult testResult_;
    bool hasHunted_ = false;
    std::optional<ProvedHang> hang_;
};

}  // namespace

void TestResult::countUsage(const ProgramRun& run) {
    slowestSeconds = std::max(slowestSeconds, run.processorSeconds);
    peakBytes = std::max(peakBytes, run.peakBytes);
}

TestResult stressProgram(const ProgramRunner& runProgram, const StressOptions& options) {
    const Detection detection =
        options.kind ? Detection{.kind = options.kind} : detectKind(runProgram, options.test);
    if (detection.kind) return StressSearch(*detection.kind, runProgram, options).run();
    return resultOfUnknownKind(runProgram, options.test, detection);
}

TestResult resultOfUnknownKind(const ProgramRunner& runProgram, const TestOptions& options,
                               const Detection& detection) {
    TestResult testResult;
    Tester tester(detection.likelyKind, runProgram, options);
    if (!detection.failures.empty()) adoptGeneralFailure(testResult, tester, detection.failures, false);
    return testResult;
}

TestResult examineRun(Tester& tester, const JudgedRun& judged, bool shrinks,
                      const std::vector<JudgedRun>* easyFailures) {
    TestResult testResult{.kind = tester.kind(), .casesTried = judged.cases.size()};
    testResult.countUsage(judged.run);
    if (judged.verdict == Verdict::Passed) {
        if (judged.isAnsweredRight()) tester.progress().casesPassed = judged.cases.size();
        testResult.isUndecided = judged.report.mark() == Mark::Undecided;
        testResult.evidence.facts = tester.options().tools.warnings;
    } else if (const std::vector<JudgedRun> easyRuns =
                   easyFailures != nullptr ? *easyFailures : failuresOnEverything(tester);
               !easyRuns.empty()) {
        adoptGeneralFailure(testResult, tester, easyRuns);
        testResult.failure = judged;
    } else {
        adoptFailure(testResult, tester, judged, shrinks ? std::optional(0) : std::nullopt);
    }
    testResult.done = tester.progress();
    return testResult;
}

}  // namespace mazestep
