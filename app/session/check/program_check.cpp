#include "session/check/program_check.hpp"

#include <algorithm>
#include <utility>

#include "judge/own_runs.hpp"

namespace mazestep {
namespace {

/// The first `judged` cases took part in the trial's run. A run that was cut short may not have flushed its
/// answers, so they are taken from the cases' own runs then.
void addOwnRuns(ProgramCheck& check, Tester& tester, std::size_t judged) {
    Trial& trial = *check.trial;
    const bool isFinished = trial.run.end == ProgramRun::End::Finished;
    if (isFinished && trial.run.errors.empty() && judged == trial.cases.size()) return;
    check.ownRuns = runEachAlone(tester, trial);
    markByOwnRuns(trial, isFinished ? judged : 0, check.ownRuns);
}

}  // namespace

ProgramCheck checkCases(const Program& program, Kind kind, std::span<const Maze> cases,
                        const TestOptions& options) {
    const ProgramRunner runner = program.runner();
    Tester tester(kind, runner, options);
    Trial trial = tester.run(cases, options.timeoutSeconds);
    if (trial.run.end == ProgramRun::End::Stopped) return {};
    ProgramCheck check{.findings = examineTrial(tester, trial, false)};
    if (check.findings.failsOnEverything) return check;
    check.trial = std::move(trial);
    addOwnRuns(check, tester, cases.size());
    return check;
}

ProgramCheck searchForFailure(const Program& program, const StressOptions& options,
                              std::optional<Kind> keptKind, std::span<const Maze> kept) {
    constexpr std::size_t mostKept = 30;
    const ProgramRunner runner = program.runner();
    ProgramCheck check{.findings = stressProgram(runner, options)};
    if (!check.findings.failure || check.findings.failsOnEverything) return check;
    check.trial = check.findings.failure;
    std::vector<Maze>& cases = check.trial->cases;
    const std::size_t judged = cases.size();
    for (const Maze& maze : kept)
        if (keptKind == check.findings.kind && cases.size() < judged + mostKept &&
            std::ranges::count(cases, maze) == 0)
            cases.push_back(maze);
    Tester tester(*check.findings.kind, runner, options.test);
    addOwnRuns(check, tester, judged);
    return check;
}

}  // namespace mazestep
