#include "judge/evidence/survey.hpp"

#include <algorithm>
#include <cmath>

#include "judge/problem.hpp"
#include "judge/simplify.hpp"
#include "mazestep/output.hpp"

namespace mazestep {
namespace {

/// A file that is too slow as a whole has cases that each need more than their part of the limit.
double slowSecondsFor(Tester& tester, const JudgedRun& failure) {
    const double each = tester.timeoutSeconds() / static_cast<double>(failure.cases.size());
    const double seconds = std::min(each, 0.05) + 3 * tester.sizer().startSeconds();
    // Rounding down would lose the room for a slow start, and one chance time-out hides a pattern.
    return std::min(std::max(std::ceil((seconds - 0.01) * 20) / 20, 0.05), tester.timeoutSeconds());
}

}  // namespace

bool isAnsweredCaseByCase(const JudgedRun& judged) {
    const auto isMalformed = [](const CaseCheck& check) { return check.mark == Mark::Malformed; };
    return judged.run.end == ProgramRun::End::Finished && !judged.report.surplus &&
           std::ranges::none_of(judged.report.cases, isMalformed);
}

Survey::Survey(Tester& tester, const JudgedRun& failure)
    : tester_(tester),
      example_(hardestOf(failure.cases)),
      isAboutTime_(failure.verdict == Verdict::TimeOut),
      hasFailure_(failure.cases.size() == 1),
      slowSeconds_(slowSecondsFor(tester, failure)),
      failureSeconds_(failure.run.seconds),
      cleanCases_(isAnsweredCaseByCase(failure) ? 128 : 0) {
    if (hasFailure_) {
        asked_.insert(fileText(kind(), failure.cases));
        wrong_.push_back(answerIn(failure, 0));
    }
    // A slow program gets longer, as long as its answers are too few to show a pattern.
    const TimeShare usual = share();
    const TimeShare most(tester, isAboutTime_ ? 3 : 6);
    const auto size = [this] { return wrong_.size() + right_.size(); };
    for (int round = 0; round < 60 && (size() < 300 || wrong_.size() < 25); ++round) {
        const TimeShare& allowed = size() < 100 && std::min(wrong_.size(), right_.size()) < 12 ? most : usual;
        std::vector<Maze> cases;
        while (cases.size() < (isDear() ? 10U : 30U) && !allowed.isSpent()) cases.push_back(drawCase());
        extend(cases, allowed);
    }
}

const Examiner& Survey::examiner() const {
    return problemOf(kind()).examiner;
}

TimeShare Survey::share(double parts) const {
    return {tester_, parts * std::clamp(30 * tester_.sizer().startSeconds(), 1.2, 4.0)};
}

Answered Survey::answerIn(const JudgedRun& judged, std::size_t index) const {
    Answered answered{.maze = judged.cases[index], .verdict = judged.verdict};
    if (judged.run.end == ProgramRun::End::Finished && !judged.report.surplus) {
        const CaseCheck& check = judged.report.cases[index];
        answered.verdict = isRejected(check.mark) ? Verdict::WrongAnswer : Verdict::Passed;
        answered.given = check.given;
    }
    if (!brokenGuarantee(kind(), answered.maze)) answered.features = examiner().features(answered.maze);
    return answered;
}

std::vector<Answered> Survey::ask(std::span<const Maze> cases, const TimeShare& share) {
    std::vector<Answered> answers;
    while (!cases.empty() && !share.isSpent()) {
        const std::size_t count = std::clamp<std::size_t>(
            cleanCases_ / 2, 1, std::min(tester_.sizer().casesPerRun(), cases.size()));
        const double ample = count > 1 ? tester_.sizer().ampleSeconds() : 0;
        const double patience =
            slowSeconds_ + (isAboutTime_ ? 0 : ample + std::min(2 * failureSeconds_, 0.5));
        const JudgedRun judged = tester_.run(cases.first(count), patience);
        if (judged.run.end == ProgramRun::End::Stopped) break;
        const bool isClean = isAnsweredCaseByCase(judged);
        cleanCases_ = isClean ? cleanCases_ + count : count / 2;
        if (!isClean && count > 1) continue;
        if (isAboutTime_ || judged.verdict != Verdict::TimeOut)
            for (std::size_t index = 0; index < count; ++index) answers.push_back(answerIn(judged, index));
        cases = cases.subspan(count);
    }
    return answers;
}

std::vector<Answered> Survey::extend(std::span<const Maze> cases, const TimeShare& share) {
    std::vector<Maze> unasked;
    for (const Maze& maze : cases)
        if (asked_.insert(fileText(kind(), std::span(&maze, 1))).second) unasked.push_back(maze);
    std::vector<Answered> answers = ask(unasked, share);
    for (const Answered& answered : answers) (answered.isRight() ? right_ : wrong_).push_back(answered);
    return answers;
}

bool Survey::allWrong(const AnswerTest& test) const {
    constexpr std::size_t tooManyForChance = 6;
    return wrong_.size() >= tooManyForChance && std::ranges::all_of(wrong_, test);
}

}  // namespace mazestep
