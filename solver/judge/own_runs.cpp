#include "judge/own_runs.hpp"

#include <algorithm>

#include "mazestep/phrase.hpp"

namespace mazestep {

std::vector<JudgedRun> runEachAlone(Tester& tester, const JudgedRun& whole) {
    if (whole.cases.size() == 1) return {whole};
    constexpr std::size_t mostCases = 200;
    constexpr std::size_t mostErrorBytes = std::size_t{32} << 20;
    std::vector<JudgedRun> runs;
    std::size_t errorBytes = 0;
    const TimeShare share(tester, 3);
    while (runs.size() < std::min(whole.cases.size(), mostCases) && errorBytes < mostErrorBytes &&
           !share.isSpent()) {
        runs.push_back(tester.run(whole.cases[runs.size()], tester.patienceAfter(whole.run)));
        errorBytes += runs.back().run.errors.size();
    }
    if (tester.isStopped() && !runs.empty()) runs.pop_back();
    return runs;
}

void markByOwnRuns(JudgedRun& whole, std::size_t first, std::span<const JudgedRun> ownRuns) {
    whole.report.cases.resize(whole.cases.size());
    for (std::size_t index = first; index < whole.cases.size(); ++index) {
        CaseCheck& check = whole.report.cases[index];
        if (index >= ownRuns.size())
            check = {.mark = Mark::Undecided,
                     .reason = Phrase::tr("there was no time to run this case by itself")};
        else if (ownRuns[index].run.end != ProgramRun::End::Finished)
            check = {.mark = Mark::Malformed, .reason = ownRuns[index].reason()};
        else
            check = ownRuns[index].report.cases.front();
    }
}

}  // namespace mazestep
