#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>

#include "judge/batch_sizer.hpp"
#include "judge/evidence/source_tools.hpp"
#include "judge/judged_run.hpp"

namespace mazestep {

struct TestProgress {
    /// While Suspecting, a slow run is shrunk that may yet pass.
    enum class Phase : std::uint8_t { Searching, Suspecting, Shrinking, Diagnosing };
    Phase phase = Phase::Searching;
    std::size_t runs = 0;
    std::size_t casesPassed = 0;
};

/// Returns the seconds since some fixed moment, by a clock that never goes back.
double steadySeconds();

struct TestOptions {
    LimitChoice limits;
    SourceTools tools;
    CheckOptions check;  ///< Its stop token stops the whole test.
    std::function<void(const TestProgress&)> onProgress;
    /// Called as soon as a failure is certain, before it is shrunk and examined.
    std::function<void(Verdict)> onVerdict;
    /// The runner may be called from several threads at once, and the machine has more than one core.
    bool hasSpareCore = false;
    /// The clock that the time for searching, shrinking and diagnosing is measured by.
    std::function<double()> clock = steadySeconds;
};

/// Runs one program on cases of one problem and judges it. The search, the shrinker and the experiments share
/// it.
class Tester {
public:
    /// `allSeconds` is the time allowed for all work with this tester. The runner and the options must
    /// outlive it.
    Tester(Kind kind, const ProgramRunner& runProgram, const TestOptions& options,
           double allSeconds = std::numeric_limits<double>::infinity());

    JudgedRun run(std::span<const Maze> cases, double timeoutSeconds);
    JudgedRun run(const Maze& maze, double timeoutSeconds) {
        return run(std::span(&maze, 1), timeoutSeconds);
    }

    /// These three make up run(), and only the second may be called on another thread.
    void reportProgress() const;
    ProgramRun runFile(const std::string& input, double timeoutSeconds, std::stop_token stop = {}) const;
    JudgedRun judged(std::span<const Maze> cases, ProgramRun run);
    /// Whether other work goes on during a run that seems to hang. A short limit is simply waited for.
    bool overlapsRuns() const { return options_.hasSpareCore && limits_.seconds >= 2; }

    /// Whether the program answers the cases right when they are written as `input`, which is no judge's
    /// file.
    bool passesAsWritten(std::span<const Maze> cases, const std::string& input, double timeoutSeconds) const;

    /// Returns a tester of the same program on another problem.
    Tester on(Kind kind) const { return {kind, runProgram_, options_}; }

    Kind kind() const { return kind_; }
    const TestOptions& options() const { return options_; }
    double timeoutSeconds() const { return limits_.seconds; }
    /// Returns a timeout for experiments: long enough for a run like `run` or for a file of the usual size,
    /// and at most the real timeout.
    double patienceAfter(const ProgramRun& run) const;

    /// Whether a file may have timed out only because of its size, given that its parts took `runs` runs and
    /// `seconds` in all.
    bool explainsTimeOut(std::size_t runs, double seconds);

    Inspection inspect(const JudgedRun& failure) const;

    BatchSizer& sizer() { return sizer_; }
    TestProgress& progress() { return progress_; }

    bool isStopped() const { return options_.check.stop.stop_requested(); }
    double elapsedSeconds() const { return options_.clock() - start_; }
    double secondsLeft() const { return allSeconds_ - elapsedSeconds(); }

private:
    Kind kind_;
    const ProgramRunner& runProgram_;
    const TestOptions& options_;
    RunLimits limits_;
    double allSeconds_;
    double start_ = options_.clock();
    BatchSizer sizer_;
    std::optional<double> emptyFileSeconds_;
    TestProgress progress_;
};

/// A time limit for one phase of a tester's work. It is also spent once a stop is requested.
class TimeShare {
public:
    TimeShare(const Tester& tester, double seconds)
        : tester_(&tester), endsAt_(tester.elapsedSeconds() + std::min(seconds, tester.secondsLeft())) {}

    bool isSpent() const { return tester_->isStopped() || tester_->elapsedSeconds() > endsAt_; }

private:
    const Tester* tester_;
    double endsAt_;
};

}  // namespace mazestep
