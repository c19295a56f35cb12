#include "judge/easy_cases.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "judge/problem.hpp"
#include "mazestep/phrase.hpp"

namespace mazestep {
namespace {

/// Most programs start within this time. One that is given the other problem's input often hangs.
constexpr double glanceSeconds = 1;

bool holdsAnswerOf(Kind kind, const Trial& trial) {
    return problemOf(kind).looksLikeAnswer(std::string_view(trial.run.output).substr(0, 4096));
}

bool isWellFormed(const Trial& trial) {
    return trial.run.end == ProgramRun::End::Finished && trial.report.mark() != Mark::Malformed;
}

bool printsTheSame(const std::vector<Trial>& trials) {
    return std::ranges::all_of(
        trials, [&](const Trial& trial) { return trial.run.output == trials.front().run.output; });
}

Message likelyCause(const std::vector<Trial>& trials) {
    const Trial& first = trials.front();
    if (std::ranges::all_of(trials, [](const Trial& trial) { return !trial.report.firstRejected(); }))
        return Phrase::tr(
            "It fails on everything, so no maze is to blame. Its answers are right, and it goes wrong after "
            "the last one: look at how it finds the end of the input, and at its exit status.");
    if (first.run.end == ProgramRun::End::Finished && printsTheSame(trials))
        return Phrase::tr(
            "It fails on everything, so no maze is to blame. What it prints does not depend on its input: "
            "look for a leftover freopen, or a file that it opens by name.");
    if (first.run.end == ProgramRun::End::Finished)
        return Phrase::tr(
            "It fails on everything, so no maze is to blame. Look at the form of its answers, and for "
            "prompts or debug lines on standard output.");
    return Phrase::tr(
        "It fails on everything, so no maze is to blame. Check its path, how it reads its input, and that no "
        "freopen is left in it.");
}

GeneralFailure generalFailure(Trial example, Message text) {
    return {.example = std::move(example),
            .diagnosis = {.name = "fails_on_everything", .text = std::move(text)}};
}

/// The first case has the whole timeout. If that does not help, the others get only a glance.
double timeoutAfter(const std::vector<Trial>& earlier, const Tester& tester) {
    return !earlier.empty() && earlier.front().verdict == Verdict::TimeOut ? glanceSeconds
                                                                           : tester.timeoutSeconds();
}

/// A program tends to hang or print nonsense on the other problem's input, which says less about its fault.
int clarityOf(const std::vector<Trial>& trials) {
    const ProgramRun::End end = trials.front().run.end;
    if (end == ProgramRun::End::Finished) return printsTheSame(trials) ? 2 : 3;
    return end == ProgramRun::End::Crashed ? 1 : 0;
}

bool solvesAnotherProblem(const Tester& tester, const Trial& example) {
    return std::ranges::any_of(allKinds, [&](Kind kind) {
        if (kind == tester.kind() || holdsAnswerOf(tester.kind(), example)) return false;
        return isWellFormed(tester.on(kind).run(easyCasesOf(kind).front(),
                                                glanceSeconds + tester.patienceAfter(example.run)));
    });
}

}  // namespace

std::optional<GeneralFailure> failureOnEverything(Tester& tester) {
    std::vector<Trial> trials;
    for (const Maze& maze : easyCasesOf(tester.kind())) {
        trials.push_back(tester.run(maze, timeoutAfter(trials, tester)));
        if (tester.isStopped() || trials.back().isAnsweredRight()) return std::nullopt;
    }
    if (std::ranges::any_of(trials, isWellFormed) && !printsTheSame(trials)) return std::nullopt;
    if (solvesAnotherProblem(tester, trials.front()))
        return generalFailure(trials.front(),
                              Phrase::tr("It fails on everything, so no maze is to blame. It answers a case "
                                         "of the other problem, so it seems to solve that one."));
    return generalFailure(trials.front(), likelyCause(trials));
}

Detection detectKind(const ProgramRunner& runProgram, const TestOptions& options) {
    for (const Kind kind : allKinds)
        if (holdsAnswerOf(kind,
                          Tester(kind, runProgram, options).run(easyCasesOf(kind).front(), glanceSeconds)))
            return {.kind = kind};

    // The program may be slow to start, or have a fault that the first case happens to show.
    std::vector<Trial> clearest;
    for (const Kind kind : allKinds) {
        Tester tester(kind, runProgram, options);
        const bool startsInTime = !clearest.empty() && clearest.front().verdict != Verdict::TimeOut;
        std::vector<Trial> trials;
        for (const Maze& maze : easyCasesOf(kind)) {
            const double enough =
                startsInTime ? tester.patienceAfter(clearest.front().run) : tester.timeoutSeconds();
            trials.push_back(tester.run(maze, std::min(enough, timeoutAfter(trials, tester))));
            if (holdsAnswerOf(kind, trials.back())) return {.kind = kind};
        }
        if (clearest.empty() || clarityOf(trials) > clarityOf(clearest)) clearest = std::move(trials);
    }
    if (options.check.stop.stop_requested()) return {};
    return {.failure = generalFailure(clearest.front(), likelyCause(clearest))};
}

}  // namespace mazestep
