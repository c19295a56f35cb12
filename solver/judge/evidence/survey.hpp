#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "judge/evidence/examiner.hpp"
#include "judge/tester.hpp"

namespace mazestep {

/// Whether the run ended well, with just one well-formed answer for each case.
bool isAnsweredCaseByCase(const JudgedRun& judged);

/// How the program did on one case.
struct Answered {
    Maze maze;
    /// TimeOut means only that it needed more than the survey's patience.
    Verdict verdict = Verdict::Passed;
    std::string given;  ///< It is empty unless the program ended well and printed just one answer.
    std::vector<Feature> features;  ///< It is empty if the case is not judge-legal.

    bool isRight() const { return verdict == Verdict::Passed; }
};

/// A program's answers to many cases. A mistake shows as something that the wrong ones have in common.
class Survey {
public:
    /// Runs as many cases as the program gets through in a few seconds. A failure of one case is among them.
    Survey(Tester& tester, const JudgedRun& failure);

    /// Runs the cases until the share is spent. A case that hangs is left out, unless the failure is a
    /// time-out.
    std::vector<Answered> ask(std::span<const Maze> cases, const TimeShare& share);
    /// Like ask(), but the answers join the survey. A case that it already has is skipped.
    std::vector<Answered> extend(std::span<const Maze> cases, const TimeShare& share);
    Maze drawCase() { return examiner().surveyCase(random_, example_); }
    /// The time for one experiment, which is longer for a program that is slow to start.
    TimeShare share(double parts = 1) const;
    /// Whether the program so often crashes or hangs that each failure costs a run of its own.
    bool isDear() const { return cleanCases_ < 32; }

    const std::vector<Answered>& wrong() const { return wrong_; }
    const std::vector<Answered>& right() const { return right_; }
    /// The failure, if it is a single case. It is then the first of wrong().
    const Answered* failure() const { return hasFailure_ ? &wrong_.front() : nullptr; }
    /// Whether every wrong answer passes the test, and there are too many of them for chance.
    bool allWrong(const AnswerTest& test) const;
    /// The time after which a run is cut short, if the failure is a time-out.
    double slowSeconds() const { return slowSeconds_; }

    Kind kind() const { return tester_.kind(); }
    const Examiner& examiner() const;
    const TestOptions& options() const { return tester_.options(); }
    Random& random() { return random_; }

private:
    Answered answerIn(const JudgedRun& judged, std::size_t index) const;

    Tester& tester_;
    Maze example_;
    bool isAboutTime_;
    bool hasFailure_;
    double slowSeconds_;
    double failureSeconds_;
    /// The cases since the last run that could not be told apart case by case. It sizes the next file.
    std::size_t cleanCases_ = 0;
    Random random_{0};
    std::unordered_set<std::string> asked_;
    std::vector<Answered> wrong_;
    std::vector<Answered> right_;
};

}  // namespace mazestep
