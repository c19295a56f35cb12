// Testing a program: on generated cases, or on a file of the user's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "judge/easy_cases.hpp"
#include "judge/tester.hpp"

namespace mazestep {

/// How the program did on one of the judge's tests.
struct TestRecord {
    std::string name;
    Verdict verdict = Verdict::Passed;
    double processorSeconds = 0;
    std::uint64_t peakBytes = 0;
};

struct TestResult {
    std::optional<Kind> kind;  ///< It is empty if the program prints the answers of neither problem.
    TestProgress done;
    std::size_t casesTried = 0;
    double slowestSeconds = 0;  ///< In processor time.
    std::uint64_t peakBytes = 0;

    std::optional<JudgedRun> failure;
    /// The program fails on any input, so the maze of `failure` is only an example.
    bool failsOnEverything = false;
    /// `failure` is a whole test that timed out, although the parts of it that were tried pass.
    bool isTooSlowAsAWhole = false;
    /// Nothing failed, but a limit of our own search left some answer unjudged.
    bool isUndecided = false;
    std::vector<TestRecord> tests;  ///< Only judgeProgram() fills it.
    Evidence evidence;

    /// Whether there is a failure, and its cases are what the program fails on.
    bool hasFailingInput() const { return failure && !failsOnEverything; }
    Verdict verdict() const { return failure ? failure->verdict : Verdict::Passed; }
    void countUsage(const ProgramRun& run);
};

struct StressOptions {
    std::optional<Kind> kind;  ///< If it is empty, tiny cases find it out.
    std::uint64_t seed = 0;
    /// The search ends after so many files or seconds. With neither, it ends after 20 s or 10,000 cases.
    std::optional<std::uint64_t> rounds;
    std::optional<double> seconds;
    /// Cases of each kind to try before any new one.
    std::function<std::vector<Maze>(Kind)> earlierFailures;
    TestOptions test;
};

/// Feeds the program judge-legal files until it fails, shrinks that file, and looks for the mistake.
/// After a stop it returns what it has found so far.
TestResult stressProgram(const ProgramRunner& runProgram, const StressOptions& options);

/// Returns the result for a program whose problem is unknown. It is empty if the detection was stopped.
TestResult resultOfUnknownKind(const ProgramRunner& runProgram, const TestOptions& options,
                               const Detection& detection);

/// Whether a search that found nothing tried too few cases to mean much.
inline bool isThinPass(const TestResult& testResult) {
    return !testResult.failure && testResult.done.casesPassed < 1000;
}

/// Completes the result of a run on the user's own cases: it shrinks a failure if `shrinks` is set, and looks
/// for the mistake. `easyFailures` is the result of failuresOnEverything(), if the caller has it already.
TestResult examineRun(Tester& tester, const JudgedRun& judged, bool shrinks,
                      const std::vector<JudgedRun>* easyFailures = nullptr);

}  // namespace mazestep
