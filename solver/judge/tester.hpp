#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>

#include "judge/batch_sizer.hpp"
#include "judge/trial.hpp"

namespace mazestep {

struct TestProgress {
    enum class Stage : std::uint8_t { Searching, Shrinking, Diagnosing };
    Stage stage = Stage::Searching;
    std::size_t runs = 0;
    std::size_t casesPassed = 0;
};

struct TestOptions {
    double timeoutSeconds = 10;
    CheckOptions check;  ///< Its stop token stops the whole test.
    std::function<void(const TestProgress&)> onProgress;
};

/// Runs one program on cases of one problem and judges it. The search, the shrinker and the experiments share
/// it.
class Tester {
public:
    /// `allSeconds` is when all work should be over. The runner and the options must outlive the tester.
    Tester(Kind kind, const ProgramRunner& runProgram, const TestOptions& options,
           double allSeconds = std::numeric_limits<double>::infinity());

    Trial run(std::span<const Maze> cases, double timeoutSeconds);
    Trial run(const Maze& maze, double timeoutSeconds) { return run(std::span(&maze, 1), timeoutSeconds); }

    /// A tester of the same program on another problem.
    Tester on(Kind kind) const { return {kind, runProgram_, options_}; }

    Kind kind() const { return kind_; }
    const TestOptions& options() const { return options_; }
    double timeoutSeconds() const { return options_.timeoutSeconds; }
    /// Enough for a run like this one, or for a file of the usual size, but not the whole timeout if less
    /// will do.
    double patienceAfter(const ProgramRun& run) const;

    /// Whether a file may well pass the timeout, if its parts took so many runs and so many seconds in all.
    bool explainsTimeOut(std::size_t runs, double seconds);

    BatchSizer& sizer() { return sizer_; }
    TestProgress& progress() { return progress_; }

    bool isStopped() const { return options_.check.stop.stop_requested(); }
    double elapsedSeconds() const;
    double secondsLeft() const { return allSeconds_ - elapsedSeconds(); }

private:
    Kind kind_;
    const ProgramRunner& runProgram_;
    const TestOptions& options_;
    double allSeconds_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    BatchSizer sizer_;
    std::optional<double> emptyFileSeconds_;
    TestProgress progress_;
};

/// A share of a tester's time. It also ends on a stop.
class Allowance {
public:
    Allowance(const Tester& tester, double seconds)
        : tester_(&tester), endsAt_(tester.elapsedSeconds() + std::min(seconds, tester.secondsLeft())) {}

    bool isSpent() const { return tester_->isStopped() || tester_->elapsedSeconds() > endsAt_; }

private:
    const Tester* tester_;
    double endsAt_;
};

}  // namespace mazestep
