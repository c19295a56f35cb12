#include "judge/evidence/general_failure.hpp"

#include <algorithm>

#include "judge/easy_cases.hpp"
#include "judge/evidence/gather.hpp"
#include "judge/evidence/stray_text.hpp"
#include "judge/problem.hpp"
#include "mazestep/output.hpp"

namespace mazestep {
namespace {

Diagnosis failsOnEverything(Message text) {
    return {.name = "fails_on_everything", .text = std::move(text)};
}

/// A command may reach its input in a way that cannot be seen, but what it prints then depends on that.
bool neverReadsInput(const Tester& tester, std::span<const JudgedRun> runs) {
    return std::ranges::all_of(runs, [](const JudgedRun& judged) { return judged.run.ignoredInput; }) &&
           (tester.options().tools.likelyKind || printsTheSame(runs));
}

/// A program may also die of another fault before its first read.
bool readsElsewhere(const SourceTools& tools, const ProgramRun& run, const Inspection& inspection) {
    using Fault = Inspection::Fault;
    if (!tools.mayOpenFiles) return false;
    if (inspection.fault == Fault::None) return !run.wasKilled || tools.likelyKind;
    return inspection.fault == Fault::MissingFile || inspection.fault == Fault::UnsetVariable;
}

void addOutputFacts(const Tester& tester, std::span<const JudgedRun> runs, Evidence& evidence) {
    const JudgedRun& first = runs.front();
    const auto holdsForAll = [&](const auto& test) { return std::ranges::all_of(runs, test); };
    if (const std::optional<StrayText> stray = strayTextIn(tester, first)) {
        evidence.facts.push_back(stray->fact);
        if (stray->isPrompt &&
            holdsForAll([&](const JudgedRun& judged) { return strayTextIn(tester, judged).has_value(); }))
            evidence.diagnosis =
                failsOnEverything(Phrase::tr("Check for prompts, labels or debug lines on standard output. A "
                                             "judge takes them for answers."));
    } else if (holdsForAll([](const JudgedRun& judged) { return !judged.report.firstRejected(); })) {
        evidence.facts.push_back({Phrase::tr(
            "Its answers are right, and it goes wrong only after the last one, at the end of the input.")});
    } else if (!first.run.writtenFile.empty() && first.run.output.empty()) {
        evidence.facts.push_back(
            {Phrase::tr("It prints nothing, and writes the file %1.").with(quotable(first.run.writtenFile))});
        if (first.run.end == ProgramRun::End::Finished)
            evidence.diagnosis =
                failsOnEverything(Phrase::tr("Check for a leftover freopen, or a file that it opens by name. "
                                             "The answers belong on standard output."));
    } else if (holdsForAll(
                   [](const JudgedRun& judged) { return judged.run.end == ProgramRun::End::Finished; })) {
        if (printsTheSame(runs))
            evidence.facts.push_back({first.run.output.empty()
                                          ? Phrase::tr("It ends normally, but prints nothing.")
                                          : Phrase::tr("It prints the same for each of them.")});
        else
            evidence.facts.push_back(
                {Phrase::tr("No answer has the right form: it prints '%1' where '%2' would do.")
                     .with(quotable(first.run.output.substr(0, first.run.output.find_first_of("\r\n"))),
                           rightAnswer(tester.kind(), first.cases.front(), {}))});
    }
}

}  // namespace

Evidence evidenceOfGeneralFailure(Tester& tester, std::span<const JudgedRun> easyRuns, bool wasKindGiven) {
    const JudgedRun& first = easyRuns.front();
    Evidence evidence{.facts = {{Phrase::tr("It fails on each of %1 trivial cases, so no maze is to blame.")
                                     .with(easyRuns.size())}}};
    if (wasKindGiven && solvesAnotherProblem(tester, first)) {
        evidence.diagnosis = failsOnEverything(Phrase::tr(
            "It answers a case of the other problem. Check that this is the program that you meant."));
        return evidence;
    }
    const Inspection inspection = tester.inspect(first);
    if (neverReadsInput(tester, easyRuns) && !first.run.overflowedStack) {
        evidence.facts.push_back({Phrase::tr("It never reads its standard input.")});
        if (readsElsewhere(tester.options().tools, first.run, inspection))
            evidence.diagnosis =
                failsOnEverything(Phrase::tr("Check its path, and that no leftover freopen or file that it "
                                             "opens by name takes the place of standard input."));
    } else {
        addOutputFacts(tester, easyRuns, evidence);
        if (first.run.overflowedStack && !inspection.isUndefined) evidence.diagnosis = stackOverflow();
    }
    // Variables stay unset because nothing was read into them, so that finding would only distract.
    if (!evidence.diagnosis || inspection.fault != Inspection::Fault::UnsetVariable)
        evidence.facts.insert(evidence.facts.end(), inspection.facts.begin(), inspection.facts.end());
    if (!evidence.diagnosis)
        evidence.nextStep = {Phrase::tr("Run it by hand on this trivial input, and follow it line by line. "
                                        "It must print '%1' and end.")
                                 .with(rightAnswer(tester.kind(), first.cases.front(), {})),
                             fileText(tester.kind(), first.cases)};
    return evidence;
}

}  // namespace mazestep
