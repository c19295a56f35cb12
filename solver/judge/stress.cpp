#include "judge/stress.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "judge/diagnose.hpp"
#include "judge/easy_cases.hpp"
#include "judge/generate.hpp"
#include "judge/shrink.hpp"

namespace mazestep {
namespace {

constexpr double usualSearchSeconds = 20;
constexpr std::size_t usualSearchCases = 10'000;

/// With the usual search and timeout, this ends the whole test within a minute.
double secondsAfterSearch(const TestOptions& options) {
    return std::max(35.0, 3.5 * options.timeoutSeconds);
}

void adoptGeneralFailure(Findings& findings, GeneralFailure failure) {
    findings.countUsage(failure.example.run);
    findings.casesTried = std::max<std::size_t>(findings.casesTried, 1);
    findings.failure = std::move(failure.example);
    findings.failsOnEverything = true;
    findings.diagnosis = std::move(failure.diagnosis);
}

void adoptFailure(Findings& findings, Tester& tester, Trial failure) {
    findings.countUsage(failure.run);
    Explanation explanation = diagnose(tester, failure);
    findings.diagnosis = std::move(explanation.diagnosis);
    findings.trace = std::move(explanation.trace);
    findings.failure = std::move(failure);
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
                  searchSecondsOf(options) + secondsAfterSearch(options.test)),
          findings_{.kind = kind} {}

    Findings run() && {
        if (std::optional<GeneralFailure> general = failureOnEverything(tester_)) {
            adoptGeneralFailure(findings_, std::move(*general));
        } else if (std::optional<Trial> failure = firstFailure()) {
            findings_.casesTried = failure->cases.size();
            adoptFailure(findings_, tester_, shrinkFailure(tester_, std::move(*failure), options_.seed));
        }
        findings_.done = tester_.progress();
        findings_.casesTried += findings_.done.casesPassed;
        return std::move(findings_);
    }

private:
    /// What became of one file, and the runs in which its cases passed.
    struct Outcome {
        std::optional<Trial> failure;
        std::size_t runs = 0;
        double seconds = 0;
    };

    std::optional<Trial> firstFailure() {
        std::vector<Maze> cases;
        if (options_.earlierFailures) cases = options_.earlierFailures(tester_.kind());
        if (!cases.empty())
            if (Outcome outcome = tryFile(cases); outcome.failure) return std::move(outcome.failure);
        std::uint64_t casesMade = 0;
        for (std::uint64_t round = 0; !isSearchOver(round); ++round) {
            cases.clear();
            while (cases.size() < tester_.sizer().casesPerRun() && !tester_.isStopped())
                cases.push_back(stressCase(tester_.kind(), options_.seed, casesMade++));
            if (Outcome outcome = tryFile(cases); outcome.failure) return std::move(outcome.failure);
        }
        return std::nullopt;
    }

    bool isSearchOver(std::uint64_t round) {
        if (tester_.isStopped() || round == options_.rounds) return true;
        if (!options_.rounds && !options_.seconds && tester_.progress().casesPassed >= usualSearchCases)
            return true;
        return round > 0 && tester_.elapsedSeconds() > searchSecondsOf(options_);
    }

    /// A file that takes too long may only be too big, so its parts are timed. It fails only if they do not
    /// explain the time-out.
    Outcome tryFile(std::span<const Maze> cases) {
        const double timeout = tester_.timeoutSeconds();
        Trial trial = tester_.run(cases, cases.size() == 1 ? timeout : tester_.sizer().patience());
        if (trial.verdict != Verdict::TimeOut || cases.size() == 1) return settle(std::move(trial));
        Outcome parts = tryParts(cases);
        if (parts.failure || tester_.explainsTimeOut(parts.runs, parts.seconds)) return parts;
        trial = tester_.run(cases, timeout);
        if (trial.verdict != Verdict::Passed) parts.failure = std::move(trial);
        return parts;
    }

    Outcome tryParts(std::span<const Maze> cases) {
        const std::size_t partSize = std::max<std::size_t>(cases.size() / 8, 1);
        Outcome all;
        while (!cases.empty() && !all.failure) {
            if (tester_.isStopped() || tester_.secondsLeft() < secondsAfterSearch(options_.test) / 2)
                return {.seconds = std::numeric_limits<double>::infinity()};
            const std::size_t count = std::min(partSize, cases.size());
            Outcome part = tryFile(cases.first(count));
            all = {.failure = std::move(part.failure),
                   .runs = all.runs + part.runs,
                   .seconds = all.seconds + part.seconds};
            cases = cases.subspan(count);
        }
        return all;
    }

    Outcome settle(Trial trial) {
        findings_.countUsage(trial.run);
        if (trial.verdict != Verdict::Passed) return {.failure = std::move(trial)};
        if (trial.isAnsweredRight()) tester_.progress().casesPassed += trial.cases.size();
        return {.runs = 1, .seconds = trial.run.seconds};
    }

    const StressOptions& options_;
    Tester tester_;
    Findings findings_;
};

}  // namespace

void Findings::countUsage(const ProgramRun& run) {
    slowestSeconds = std::max(slowestSeconds, run.processorSeconds);
    peakBytes = std::max(peakBytes, run.peakBytes);
}

Findings stressProgram(const ProgramRunner& runProgram, const StressOptions& options) {
    Detection detection =
        options.kind ? Detection{.kind = options.kind} : detectKind(runProgram, options.test);
    if (detection.kind) return StressSearch(*detection.kind, runProgram, options).run();
    Findings findings;
    if (detection.failure) adoptGeneralFailure(findings, std::move(*detection.failure));
    return findings;
}

Findings examineTrial(Tester& tester, const Trial& trial, bool shrinks) {
    Findings findings{.kind = tester.kind(), .casesTried = trial.cases.size()};
    findings.countUsage(trial.run);
    if (trial.verdict == Verdict::Passed) {
        if (trial.isAnsweredRight()) tester.progress().casesPassed = trial.cases.size();
    } else if (std::optional<GeneralFailure> general = failureOnEverything(tester)) {
        general->example = trial;
        adoptGeneralFailure(findings, std::move(*general));
    } else {
        adoptFailure(findings, tester,
                     shrinks && !trial.cases.empty() ? shrinkFailure(tester, trial, 0) : trial);
    }
    findings.done = tester.progress();
    return findings;
}

}  // namespace mazestep
