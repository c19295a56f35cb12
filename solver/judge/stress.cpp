#include "judge/stress.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

#include "judge/generate.hpp"
#include "judge/shrink.hpp"
#include "mazestep/output.hpp"

namespace mazestep {
namespace {

constexpr double searchSeconds = 20;
constexpr double shrinkSeconds = 20;
constexpr double allSeconds = 55;
constexpr std::size_t enoughCases = 10'000;
constexpr std::size_t mostCasesPerRun = 256;
constexpr std::size_t mostCasesInTimeOut = 3;

/// What the runs so far say about the program's speed.
class BatchSizer {
public:
    explicit BatchSizer(double timeout) : timeout_(timeout) {}

    std::size_t casesPerRun() const { return cases_; }

    /// When to suspect a hang. A suspect is then given the whole timeout.
    double patience() const { return std::min(timeout_, quickest_ < unknown ? 1 + 4 * target() : 3); }

    void record(std::size_t cases, double seconds) {
        quickest_ = std::min(quickest_, seconds);
        const double scale = std::min(target() / std::max(seconds, 1e-4), 4.0);
        cases_ = std::clamp<std::size_t>(static_cast<std::size_t>(static_cast<double>(cases) * scale), 2,
                                         mostCasesPerRun);
    }

    double stallSeconds() const { return std::clamp(25 * quickest_, 2.0, 8.0); }

    void slowDown() { cases_ = std::max<std::size_t>(cases_ / 2, 1); }

private:
    static constexpr double unknown = std::numeric_limits<double>::infinity();

    /// Long enough for the start-up not to dominate, and far from the timeout.
    double target() const {
        return std::min(std::max(0.5, 3 * quickest_), std::max(timeout_ / 3, 1.2 * quickest_));
    }

    double timeout_;
    double quickest_ = unknown;
    std::size_t cases_ = 2;
};

class Stress {
public:
    Stress(const ProgramRunner& runProgram, const StressOptions& options)
        : runProgram_(runProgram), options_(options), sizer_(options.timeoutSeconds) {}

    StressResult run() {
        for (std::uint64_t round = 0; !isSearchOver(round); ++round) {
            std::vector<Maze> cases;
            while (cases.size() < sizer_.casesPerRun() && !options_.stop.stop_requested())
                cases.push_back(stressCase(options_.kind, options_.seed, casesMade_++));
            const Trial trial = tryBatch(cases);
            if (trial.verdict != Verdict::Passed) {
                Trial shrunk = shrink(trial);
                return {progress_, std::move(shrunk)};
            }
        }
        return {progress_, std::nullopt};
    }

private:
    double elapsed() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    bool isSearchOver(std::uint64_t round) const {
        if (options_.stop.stop_requested()) return true;
        return options_.rounds ? round >= *options_.rounds
                               : elapsed() > searchSeconds || progress_.casesPassed >= enoughCases;
    }

    bool isTooLate() const {
        return options_.stop.stop_requested() || (!options_.rounds && elapsed() > 1.5 * searchSeconds);
    }

    Trial tryCases(std::vector<Maze> cases, double timeout) {
        if (options_.onProgress) options_.onProgress(progress_);
        ProgramRun run = runProgram_(fileText(options_.kind, cases), timeout);
        ++progress_.runs;
        return judgeRun(options_.kind, std::move(cases), std::move(run),
                        {{}, options_.shortest, options_.stop});
    }

    /// A file that takes too long may only be too big. So it is tried in parts, down to so few cases
    /// that the program can be given the whole timeout for them.
    Trial tryBatch(std::span<const Maze> cases) {
        Trial trial = tryCases({cases.begin(), cases.end()}, sizer_.patience());
        if (trial.verdict == Verdict::TimeOut && cases.size() > mostCasesInTimeOut) {
            sizer_.slowDown();
            const std::size_t part = std::max<std::size_t>(cases.size() / 8, 2);
            for (trial = {}; trial.verdict == Verdict::Passed && !cases.empty() && !isTooLate();) {
                const std::size_t count = std::min(part, cases.size());
                trial = tryBatch(cases.first(count));
                cases = cases.subspan(count);
            }
            return trial;
        }
        if (trial.verdict == Verdict::TimeOut) trial = tryCases(trial.cases, options_.timeoutSeconds);
        if (trial.verdict == Verdict::Passed && !options_.stop.stop_requested()) {
            progress_.casesPassed += cases.size();
            sizer_.record(cases.size(), trial.run.seconds);
        }
        return trial;
    }

    Trial shrink(const Trial& failure) {
        progress_.shrinking = true;
        const bool timedOut = failure.verdict == Verdict::TimeOut;
        // A time-out is shrunk under a short timeout, and the result is then held to the whole one.
        const double timeout =
            timedOut ? sizer_.patience() / 2
                     : std::min(options_.timeoutSeconds, sizer_.patience() + 2 * failure.run.seconds);
        const double reserve = timeout + (timedOut ? options_.timeoutSeconds : 0);
        const double endsAt =
            std::min(elapsed() + shrinkSeconds, options_.rounds ? 1e9 : allSeconds - reserve);
        const auto tryAndTime = [&](std::vector<Maze> cases, double seconds) {
            Trial trial = tryCases(std::move(cases), seconds);
            const bool isFull = trial.cases.size() >= sizer_.casesPerRun();
            if (trial.verdict == Verdict::TimeOut && isFull) sizer_.slowDown();
            if (trial.verdict <= Verdict::WrongAnswer && isFull)
                sizer_.record(trial.cases.size(), trial.run.seconds);
            return trial;
        };
        if (!timedOut) sizer_.record(failure.cases.size(), failure.run.seconds);
        Trial shrunk = shrinkFailure(failure, tryAndTime,
                                     {options_.kind, options_.seed, timeout, sizer_.stallSeconds(),
                                      [&] { return sizer_.casesPerRun(); },
                                      [&] { return options_.stop.stop_requested() || elapsed() > endsAt; }});
        if (!timedOut) return shrunk;
        if (shrunk.cases != failure.cases) shrunk = tryCases(shrunk.cases, options_.timeoutSeconds);
        return shrunk.verdict == Verdict::TimeOut && shrunk.cases != failure.cases ? shrunk : failure;
    }

    const ProgramRunner& runProgram_;
    const StressOptions& options_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    BatchSizer sizer_;
    std::uint64_t casesMade_ = 0;
    StressProgress progress_;
};

}  // namespace

StressResult stressProgram(const ProgramRunner& runProgram, const StressOptions& options) {
    return Stress(runProgram, options).run();
}

}  // namespace mazestep
