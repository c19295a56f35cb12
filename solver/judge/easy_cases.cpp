#include "judge/easy_cases.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "judge/pending_run.hpp"
#include "judge/problem.hpp"

namespace mazestep {
namespace {

bool holdsAnswerOf(Kind kind, const JudgedRun& judged) {
    return problemOf(kind).looksLikeAnswer(std::string_view(judged.run.output).substr(0, 4096));
}

bool isWellFormed(const JudgedRun& judged) {
    return judged.run.end == ProgramRun::End::Finished && judged.report.mark() != Mark::Malformed;
}

/// The first case has the whole timeout. If that does not help, the others get only a glance.
double timeoutAfter(const std::vector<JudgedRun>& earlier, const Tester& tester) {
    return !earlier.empty() && earlier.front().verdict == Verdict::TimeOut ? glanceSeconds
                                                                           : tester.timeoutSeconds();
}

/// A program tends to hang or print nonsense on the other problem's input, which says less about its fault.
int clarityOf(const std::vector<JudgedRun>& judgedRuns) {
    const ProgramRun::End end = judgedRuns.front().run.end;
    if (end == ProgramRun::End::Finished) return printsTheSame(judgedRuns) ? 2 : 3;
    return end == ProgramRun::End::Crashed ? 1 : 0;
}

/// Goes on with the easy cases of each kind in turn, after the run of the very first.
Detection detectAfter(const JudgedRun& first, std::span<const Kind> kinds, const ProgramRunner& runProgram,
                      const TestOptions& options) {
    const bool isNamed = options.tools.likelyKind.has_value();
    Detection clearest;
    for (const Kind kind : kinds) {
        Tester tester(kind, runProgram, options);
        const JudgedRun* earlier = clearest.failures.empty() ? nullptr : &clearest.failures.front();
        const double enough = earlier != nullptr && (isNamed || earlier->verdict != Verdict::TimeOut)
                                  ? tester.patienceAfter(earlier->run)
                                  : tester.timeoutSeconds();
        const std::vector<Maze> cases = easyCasesOf(kind);
        std::vector<JudgedRun> judgedRuns(earlier == nullptr ? 1 : 0, first);
        for (const Maze& maze : std::span(cases).subspan(judgedRuns.size())) {
            judgedRuns.push_back(tester.run(maze, std::min(enough, timeoutAfter(judgedRuns, tester))));
            if (holdsAnswerOf(kind, judgedRuns.back())) return {.kind = kind};
            // The source names another problem, and each further hang would cost a wait.
            if (isNamed && earlier != nullptr && judgedRuns.back().verdict == Verdict::TimeOut) break;
        }
        if (earlier == nullptr || (!isNamed && clarityOf(judgedRuns) > clarityOf(clearest.failures)))
            clearest = {.likelyKind = kind, .failures = std::move(judgedRuns)};
    }
    return clearest;
}

}  // namespace

bool printsTheSame(std::span<const JudgedRun> judgedRuns) {
    return std::ranges::all_of(judgedRuns, [&](const JudgedRun& judged) {
        return judged.run.output == judgedRuns.front().run.output;
    });
}

bool solvesAnotherProblem(const Tester& tester, const JudgedRun& example) {
    return std::ranges::any_of(allKinds, [&](Kind kind) {
        if (kind == tester.kind() || holdsAnswerOf(tester.kind(), example)) return false;
        return isWellFormed(tester.on(kind).run(easyCasesOf(kind).front(),
                                                glanceSeconds + tester.patienceAfter(example.run)));
    });
}

std::vector<JudgedRun> failuresOnEverything(Tester& tester) {
    const std::vector<Maze> cases = easyCasesOf(tester.kind());
    PendingRun whole(tester, {cases.front()});
    std::vector<JudgedRun> ifItHangs;
    if (whole.outlasts(glanceSeconds)) {
        for (const Maze& maze : std::span(cases).subspan(1)) {
            ifItHangs.push_back(tester.run(maze, glanceSeconds));
            if (ifItHangs.back().isAnsweredRight()) return {};
        }
        if (whole.outlasts(0)) tester.options().tools.prepare();
    }
    std::vector<JudgedRun> judgedRuns{whole.finish()};
    if (judgedRuns.front().verdict == Verdict::TimeOut)
        judgedRuns.insert(judgedRuns.end(), ifItHangs.begin(), ifItHangs.end());
    while (!tester.isStopped() && !judgedRuns.back().isAnsweredRight() && judgedRuns.size() < cases.size())
        judgedRuns.push_back(tester.run(cases[judgedRuns.size()], timeoutAfter(judgedRuns, tester)));
    if (tester.isStopped() || judgedRuns.back().isAnsweredRight()) return {};
    if (std::ranges::any_of(judgedRuns, isWellFormed) && !printsTheSame(judgedRuns)) return {};
    return judgedRuns;
}

Detection detectKind(const ProgramRunner& runProgram, const TestOptions& options) {
    std::array kinds = allKinds;
    std::ranges::stable_partition(kinds, [&](Kind kind) { return kind == options.tools.likelyKind; });
    Tester tester(kinds.front(), runProgram, options);
    JudgedRun first = tester.run(easyCasesOf(kinds.front()).front(), glanceSeconds);
    if (holdsAnswerOf(kinds.front(), first)) return {.kind = kinds.front()};
    // The program may be slow to start, or have a fault that the first case happens to show.
    std::optional<PendingRun> whole;
    if (first.verdict == Verdict::TimeOut) whole.emplace(tester, first.cases);
    for (const Kind kind : std::span(kinds).subspan(1))
        if (holdsAnswerOf(kind, tester.on(kind).run(easyCasesOf(kind).front(), glanceSeconds)))
            return {.kind = kind};

    std::optional<Detection> ifItHangs;
    if (whole && whole->outlasts(0)) {
        options.tools.prepare();
        ifItHangs = detectAfter(first, kinds, runProgram, options);
        if (ifItHangs->kind) return *ifItHangs;
    }
    if (whole) first = whole->finish();
    if (holdsAnswerOf(kinds.front(), first)) return {.kind = kinds.front()};
    Detection detection = ifItHangs && first.verdict == Verdict::TimeOut
                              ? *ifItHangs
                              : detectAfter(first, kinds, runProgram, options);
    if (options.check.stop.stop_requested() && !detection.kind) return {};
    if (!detection.kind && detection.likelyKind == kinds.front()) detection.failures.front() = first;
    return detection;
}

}  // namespace mazestep
