#include "judge/evidence/gather.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judge/evidence/between_cases.hpp"
#include "judge/evidence/placement.hpp"
#include "judge/evidence/separation.hpp"
#include "judge/evidence/stray_text.hpp"
#include "judge/problem.hpp"
#include "mazestep/output.hpp"

namespace mazestep {
namespace {

/// Runs the failing input again, and returns a fact if the program does not always do the same.
std::optional<Fact> unsteadinessOf(Tester& tester, const JudgedRun& failure) {
    if (failure.verdict == Verdict::TimeOut || failure.run.end == ProgramRun::End::Flooded)
        return std::nullopt;
    std::set<std::pair<Verdict, std::string>> results{{failure.verdict, failure.run.output}};
    int runs = 1;
    const TimeShare share(tester, 0.3);
    for (int tries = 0; tries < 12 && (tries == 0 || !share.isSpent()); ++tries) {
        const JudgedRun again = tester.run(failure.cases, tester.patienceAfter(failure.run));
        // A run that was cut short says nothing.
        if (again.verdict == Verdict::TimeOut || again.run.end == ProgramRun::End::Stopped) break;
        results.emplace(again.verdict, again.run.output);
        ++runs;
    }
    if (results.size() == 1) return std::nullopt;
    return {{Phrase::tr("It does not repeat: %1 runs on the same input gave %2 different results, so no "
                        "pattern in its answers can be trusted.")
                 .with(runs, results.size())}};
}

/// A pattern may say what most wrong answers share, but only all of them can bear out its diagnosis.
void addPattern(const Survey& survey, Evidence& evidence) {
    std::vector<const Answered*> answers;
    for (const Answered& answered : survey.wrong())
        if (!answered.given.empty()) answers.push_back(&answered);
    // A few answers among many crashes say nothing about those.
    if (answers.size() < 5 && answers.size() < survey.wrong().size()) return;
    for (const AnswerPattern& pattern : survey.examiner().patterns(survey)) {
        if (answers.size() < pattern.leastAnswers) continue;
        const auto mostMisses =
            static_cast<std::size_t>((1 - pattern.leastShare) * static_cast<double>(answers.size()));
        std::size_t misses = 0;
        for (auto answered = answers.begin(); answered != answers.end() && misses <= mostMisses; ++answered)
            misses += pattern.fits(**answered) ? 0 : 1;
        if (misses > mostMisses) continue;
        evidence.facts.push_back(
            {answers.size() == 1
                 ? Phrase::tr("In its one wrong answer, %1.")
                 : Phrase::tr("In %1 of %2 wrong answers, %3.").with(answers.size() - misses, answers.size()),
             {pattern.clause}});
        if (pattern.diagnosis && survey.allWrong(pattern.fits) &&
            (!pattern.predictsRightAnswers || std::ranges::all_of(survey.right(), pattern.fits)))
            evidence.diagnosis = pattern.diagnosis;
        return;
    }
}

/// Many programs read one cell past an array on every input, and come to no harm.
bool recursOnRightAnswers(const Inspection& inspection, const Survey& survey) {
    constexpr std::size_t tries = 4;
    if (survey.right().size() < tries) return false;
    for (std::size_t index = 0; index < tries; ++index) {
        const Maze& maze = survey.right()[index * survey.right().size() / tries].maze;
        if (!inspection.recursOn(fileText(survey.kind(), std::span(&maze, 1)))) return false;
    }
    return true;
}

/// What one case leaves behind can make the next divide by zero, say, but it excuses no other finding.
bool explainsAnyFailure(const Inspection& inspection, Kind kind, const std::vector<JudgedRun>& passes) {
    if (inspection.hasBugWarning) return true;
    return inspection.isUndefined && (inspection.fault != Inspection::Fault::Other ||
                                      inspection.recursOn(fileText(kind, passes.back().cases)));
}

Evidence surveyEvidence(Survey& survey, std::optional<Fact> separation, const std::optional<StrayText>& stray,
                        const Inspection& inspection) {
    Evidence evidence;
    const Examiner& examiner = survey.examiner();
    const bool isHarmless = inspection.isUndefined && recursOnRightAnswers(inspection, survey);
    if (isHarmless)
        evidence.facts.push_back({Phrase::tr("The same also happens on mazes that it answers right.")});
    if (stray) evidence.facts.push_back(stray->fact);
    if (separation) evidence.facts.push_back(std::move(*separation));
    if (!stray && (!inspection.isUndefined || isHarmless)) {
        addPattern(survey, evidence);
        if (!evidence.diagnosis) evidence.diagnosis = examiner.diagnose(survey);
        if (!evidence.diagnosis) {
            std::ranges::move(examiner.furtherFacts(survey), std::back_inserter(evidence.facts));
            if (std::optional<Fact> fact = placementFact(survey)) evidence.facts.push_back(std::move(*fact));
        }
    }
    if (!evidence.diagnosis && !isHarmless && inspection.fault == Inspection::Fault::BadIndex)
        evidence.diagnosis = examiner.diagnoseBadIndex(survey);
    return evidence;
}

NextStep nextStepAfter(const Tester& tester, const JudgedRun& failure, const Trace& trace) {
    const std::optional<std::size_t> blamed = failure.blamedCase();
    const bool hasAnswer = blamed && failure.run.end == ProgramRun::End::Finished;
    return problemOf(tester.kind())
        .examiner.nextStep(blamed ? failure.cases[*blamed] : failure.cases.back(),
                           hasAnswer ? failure.report.cases[*blamed].given : "", trace, tester.options());
}

NextStep printOnlyAnswers() {
    return {
        Phrase::tr("Print one answer a line, with single spaces, and nothing else. Debug output belongs on "
                   "standard error, which no judge reads.")};
}

}  // namespace

Diagnosis stackOverflow() {
    return {
        "stack_overflow",
        Phrase::tr(
            "It runs out of stack. Check for a recursion that makes one call a move, or that never ends.")};
}

Trace traceOf(Kind kind, const JudgedRun& judged, std::size_t index) {
    const auto readTrace = problemOf(kind).readTrace;
    return readTrace != nullptr ? readTrace(judged.cases, index, judged.run.errors) : Trace();
}

Evidence gatherEvidence(Tester& tester, const JudgedRun& failure) {
    if (failure.verdict == Verdict::WrongLayout || failure.cases.empty())
        return {.facts = tester.options().tools.warnings, .nextStep = printOnlyAnswers()};
    tester.progress().phase = TestProgress::Phase::Diagnosing;
    const Isolation isolation = failure.cases.size() > 1 ? isolate(tester, failure) : Isolation{};
    // A case that was cut short alone has not had the whole timeout, so it cannot stand for the file.
    const bool isIsolated = isolation.failure && isolation.failure->verdict == failure.verdict &&
                            failure.verdict != Verdict::TimeOut;
    const JudgedRun& focus = isIsolated ? *isolation.failure : failure;
    const std::optional<StrayText> stray = strayTextIn(tester, focus);
    // The survey comes before the inspection, whose build is made meanwhile.
    std::optional<Survey> survey;
    if (isolation.passes.empty() && !focus.run.overflowedStack) survey.emplace(tester, focus);
    std::optional<Fact> separation = survey ? separationFact(*survey) : std::nullopt;
    const Inspection inspection = tester.inspect(focus);

    Evidence evidence;
    if (!isolation.passes.empty()) {
        evidence = betweenCases(tester, failure, isolation.passes);
        if (explainsAnyFailure(inspection, tester.kind(), isolation.passes)) evidence.diagnosis.reset();
    } else if (!survey) {
        if (!inspection.isUndefined) evidence.diagnosis = stackOverflow();
    } else if (inspection.fault != Inspection::Fault::UnsetVariable) {
        evidence = surveyEvidence(*survey, std::move(separation), stray, inspection);
    }
    // This comes last, so that a program that seeds its random numbers by the clock has had time to differ.
    if (std::optional<Fact> fact = unsteadinessOf(tester, focus)) evidence = {.facts = {std::move(*fact)}};
    // Experiments that were cut short prove nothing.
    if (tester.isStopped()) evidence = {};
    evidence.facts.insert(evidence.facts.begin(), inspection.facts.begin(), inspection.facts.end());
    evidence.facts.resize(std::min(evidence.facts.size(), mostFacts));

    if (const std::optional<std::size_t> blamed = failure.blamedCase())
        evidence.trace = traceOf(tester.kind(), failure, *blamed);
    if (isIsolated && evidence.trace.empty()) evidence.trace = traceOf(tester.kind(), focus, 0);
    if (!evidence.diagnosis && !tester.isStopped())
        evidence.nextStep = stray ? printOnlyAnswers() : nextStepAfter(tester, focus, evidence.trace);
    return evidence;
}

Evidence evidenceOfSlowness(Tester& tester, const JudgedRun& failure) {
    tester.progress().phase = TestProgress::Phase::Diagnosing;
    Evidence evidence{
        .facts = tester.inspect(failure).facts,
        .nextStep = {{Phrase::tr(
            "Save the failing input, and time each part of the program on it. Look for work that is done "
            "again at every step, such as a search through a list or a copy of a table.")}}};
    Survey survey(tester, failure);
    if (std::optional<Fact> fact = separationFact(survey)) evidence.facts.push_back(std::move(*fact));
    return evidence;
}

}  // namespace mazestep
