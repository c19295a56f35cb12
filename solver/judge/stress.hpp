// Testing a program: on generated cases, or on a file of the user's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "judge/diagnosis.hpp"
#include "judge/tester.hpp"

namespace mazestep {

struct Findings {
    std::optional<Kind> kind;  ///< It is empty if the program prints the answers of neither problem.
    TestProgress done;
    std::size_t casesTried = 0;
    double slowestSeconds = 0;  ///< In processor time.
    std::uint64_t peakBytes = 0;

    std::optional<Trial> failure;
    /// If so, the failure is only an example, and its maze is not to blame.
    bool failsOnEverything = false;
    std::optional<Diagnosis> diagnosis;
    Trace trace;  ///< The program's own trace of the case that is blamed.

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
Findings stressProgram(const ProgramRunner& runProgram, const StressOptions& options);

/// Whether a search that found nothing tried too few cases to mean much.
inline bool isThinPass(const Findings& findings) {
    return !findings.failure && findings.done.casesPassed < 1000;
}

/// What follows from a trial of the user's own cases: its failure, shrunk if asked, and the likely mistake.
Findings examineTrial(Tester& tester, const Trial& trial, bool shrinks);

}  // namespace mazestep
