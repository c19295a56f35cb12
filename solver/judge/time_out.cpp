#include "judge/time_out.hpp"

#include <algorithm>
#include <utility>

namespace mazestep {
namespace {

struct PartRunner {
    Tester& tester;
    const IsEnough& isEnough;
    PartRuns all;

    void runWhole(std::span<const Maze> cases) {
        if (cases.size() == 1) return count(tester.run(cases, tester.timeoutSeconds()));
        settle(tester.run(cases, tester.sizer().patience()));
    }

    void settle(JudgedRun judged) {
        if (judged.verdict != Verdict::TimeOut) return count(std::move(judged));
        const std::vector<Maze> cases = std::move(judged.cases);
        if (cases.size() == 1) return runWhole(cases);
        const PartRuns before = all;
        runParts(cases);
        if (all.failure || all.isCutShort ||
            tester.explainsTimeOut(all.runs - before.runs, all.seconds - before.seconds))
            return;
        judged = tester.run(cases, tester.timeoutSeconds());
        if (judged.verdict != Verdict::Passed) all.failure = std::move(judged);
    }

    void runParts(std::span<const Maze> cases) {
        const std::size_t partSize = std::max<std::size_t>(cases.size() / 8, 1);
        while (!cases.empty() && !all.failure) {
            all.isCutShort = all.isCutShort || tester.isStopped() || isEnough(all);
            if (all.isCutShort) return;
            const std::span part = cases.first(std::min(partSize, cases.size()));
            runWhole(part);
            cases = cases.subspan(part.size());
        }
    }

    void count(JudgedRun judged) {
        all.slowestSeconds = std::max(all.slowestSeconds, judged.run.processorSeconds);
        all.peakBytes = std::max(all.peakBytes, judged.run.peakBytes);
        if (judged.verdict != Verdict::Passed) {
            all.failure = std::move(judged);
        } else if (judged.isAnsweredRight()) {
            ++all.runs;
            all.casesPassed += judged.cases.size();
            all.seconds += judged.run.seconds;
        }
    }
};

}  // namespace

PartRuns settleTimeOut(Tester& tester, JudgedRun judged, const IsEnough& isEnough) {
    PartRunner runner{tester, isEnough};
    runner.settle(std::move(judged));
    return std::move(runner.all);
}

PartRuns runInParts(Tester& tester, std::span<const Maze> cases, const IsEnough& isEnough) {
    PartRunner runner{tester, isEnough};
    runner.runParts(cases);
    return std::move(runner.all);
}

}  // namespace mazestep
