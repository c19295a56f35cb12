#include "judge/evidence/between_cases.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "judge/evidence/survey.hpp"
#include "judge/problem.hpp"
#include "judge/simplify.hpp"
#include "mazestep/output.hpp"

namespace mazestep {
namespace {

std::string withoutSpaces(std::string text) {
    std::erase_if(text, [](char character) { return static_cast<unsigned char>(character) <= ' '; });
    return text;
}

bool runsAnswersTogether(const JudgedRun& failure, const std::vector<JudgedRun>& passes) {
    std::string joined;
    for (const JudgedRun& alone : passes) joined += alone.run.output;
    const std::string& output = failure.run.output;
    const bool isOneLine =
        output.find('\n') >= output.size() - 1 && !passes.front().run.output.ends_with('\n');
    return passes.size() == failure.cases.size() ? withoutSpaces(joined) == withoutSpaces(output) : isOneLine;
}

bool answersOnlyTheFirst(const JudgedRun& judged) {
    return judged.run.end == ProgramRun::End::Finished && judged.report.firstRejected() == 1U &&
           std::ranges::count(judged.report.cases, "", &CaseCheck::given) + 1 == std::ssize(judged.cases);
}

/// A program that loses its place in the input also passes each case alone. It never gets two in a row right,
/// though, and seldom prints one answer for each.
bool keepsItsPlace(Tester& tester, const JudgedRun& failure) {
    const std::vector<Maze> easy = easyCasesOf(tester.kind());
    const double patience = tester.patienceAfter(failure.run);
    if (isAnsweredCaseByCase(failure) && isAnsweredCaseByCase(tester.run(easy, patience))) return true;
    const TimeShare share(tester, 2);
    for (const Maze& first : easy)
        for (const Maze& second : easy)
            if (!share.isSpent() && tester.run(std::array{first, second}, patience).isAnsweredRight())
                return true;
    return false;
}

/// Returns the file with each case's last row written so many times, and `after` below it.
std::string withLastRows(Kind kind, std::span<const Maze> cases, int copies, std::string_view after) {
    const std::string file = fileText(kind, cases);
    std::size_t at = 0;
    const auto takeLine = [&] {
        const std::size_t start = std::exchange(at, file.find('\n', at) + 1);
        return file.substr(start, at - start);
    };
    std::string text = problemOf(kind).lastLine.empty() ? takeLine() : "";
    for (const Maze& maze : cases) {
        for (int line = 0; line < maze.grid.height(); ++line) text += takeLine();
        const std::string lastRow = takeLine();
        for (int copy = 0; copy < copies; ++copy) text += lastRow;
        text += after;
    }
    return text + file.substr(at);
}

std::optional<Fact> misreadingOf(const Tester& tester, const JudgedRun& failure) {
    const auto passesWith = [&](int copies, std::string_view after) {
        return tester.passesAsWritten(failure.cases,
                                      withLastRows(tester.kind(), failure.cases, copies, after),
                                      tester.patienceAfter(failure.run));
    };
    if (passesWith(1, "\n"))
        return {{Phrase::tr("It passes if a blank line follows each case, which the judge does not give.")}};
    if (passesWith(2, ""))
        return {{Phrase::tr("It passes if each case has one row more than its header says.")}};
    if (passesWith(0, ""))
        return {{Phrase::tr("It passes if each case has one row fewer than its header says.")}};
    return std::nullopt;
}

/// If all that is wrong is what one case leaves behind, no case fails alone.
std::optional<Fact> failureAloneOf(Tester& tester, const JudgedRun& failure) {
    Random random(0);
    const TimeShare share(tester, 1.5);
    for (int tried = 1; tried <= 60 && !share.isSpent(); ++tried) {
        const Maze maze = problemOf(tester.kind()).examiner.surveyCase(random, hardestOf(failure.cases));
        if (const Verdict verdict = tester.run(maze, tester.patienceAfter(failure.run)).verdict;
            verdict == Verdict::WrongAnswer || verdict == Verdict::Crash)
            return {
                {Phrase::tr(
                     "It also fails on another maze that is run alone, number %1 of those that were tried.")
                     .with(tried)}};
    }
    return std::nullopt;
}

}  // namespace

Isolation isolate(Tester& tester, const JudgedRun& failure) {
    std::span<const Maze> suspects = failure.cases;
    if (const std::optional<std::size_t> blamed = failure.blamedCase()) {
        JudgedRun alone = tester.run(suspects[*blamed], tester.patienceAfter(failure.run));
        if (!alone.isAnsweredRight()) return {.failure = std::move(alone)};
        // In a long file only the case before it is tried too, since that one may have printed too much.
        if (suspects.size() > 16) suspects = suspects.first(*blamed + 1).last(*blamed == 0 ? 1 : 2);
    }
    Isolation isolation;
    for (const TimeShare share(tester, 5); const Maze& maze : suspects) {
        if (share.isSpent()) return {};
        JudgedRun alone = tester.run(maze, tester.patienceAfter(failure.run));
        if (!alone.isAnsweredRight())
            return failure.blamedCase() ? Isolation{} : Isolation{.failure = std::move(alone)};
        isolation.passes.push_back(std::move(alone));
    }
    return isolation;
}

Evidence betweenCases(Tester& tester, const JudgedRun& failure, const std::vector<JudgedRun>& passes) {
    if (failure.verdict == Verdict::TimeOut) {
        double seconds = 0;
        for (const JudgedRun& alone : passes) seconds += alone.run.seconds;
        if (tester.explainsTimeOut(passes.size(), seconds)) return {};
    }
    const std::optional<std::size_t> blamed = failure.blamedCase();
    Evidence evidence{
        .facts = {
            {blamed ? Phrase::tr("Case %1 is answered right when it is run alone, but not among the others.")
                          .with(*blamed + 1)
                    : Phrase::tr("Each of the %1 cases passes when it is run alone, but together they fail.")
                          .with(passes.size())}}};
    if (failure.run.end == ProgramRun::End::Finished && runsAnswersTogether(failure, passes))
        evidence.diagnosis = {
            "missing_line_end",
            Phrase::tr(
                "Its answers are right, but they run together. Check that each one ends with a line break.")};
    else if (std::optional<Fact> misreading = misreadingOf(tester, failure))
        evidence.facts.push_back(std::move(*misreading));
    else if (answersOnlyTheFirst(failure) &&
             answersOnlyTheFirst(tester.run(easyCasesOf(tester.kind()), tester.patienceAfter(failure.run))))
        evidence.diagnosis = {"one_case_only", Phrase::tr("It answers only the first case of a file. Check "
                                                          "for a missing loop, or a return inside it.")};
    else if (std::optional<Fact> alone = failureAloneOf(tester, failure))
        evidence.facts.push_back(std::move(*alone));
    else if (keepsItsPlace(tester, failure))
        evidence.diagnosis = {"state_between_cases",
                              Phrase::tr("One case seems to leave something behind for the next. Check for a "
                                         "table, a queue or a counter that is not reset.")};
    return evidence;
}

}  // namespace mazestep
