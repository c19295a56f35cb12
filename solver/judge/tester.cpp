#include "judge/tester.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "mazestep/output.hpp"

namespace mazestep {

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Tester::Tester(Kind kind, const ProgramRunner& runProgram, const TestOptions& options, double allSeconds)
    : kind_(kind),
      runProgram_(runProgram),
      options_(options),
      limits_(options.limits.limitsFor(kind)),
      allSeconds_(allSeconds),
      sizer_(limits_.seconds) {}

void Tester::reportProgress() const {
    if (options_.onProgress && !isStopped()) options_.onProgress(progress_);
}

ProgramRun Tester::runFile(const std::string& input, double timeoutSeconds, std::stop_token stop) const {
    if (isStopped()) return {.end = ProgramRun::End::Stopped};
    RunLimits limits = limits_;
    limits.seconds = std::min(timeoutSeconds, limits.seconds);
    limits.stop = std::move(stop);
    return runProgram_(input, limits);
}

JudgedRun Tester::run(std::span<const Maze> cases, double timeoutSeconds) {
    if (isStopped()) return {.run = {.end = ProgramRun::End::Stopped}};
    reportProgress();
    return judged(cases, runFile(fileText(kind_, cases), timeoutSeconds));
}

JudgedRun Tester::judged(std::span<const Maze> cases, ProgramRun run) {
    ++progress_.runs;
    JudgedRun judged = judgeRun(kind_, {cases.begin(), cases.end()}, std::move(run), options_.check);
    // A program that gave up early would seem quicker than it is.
    if (judged.run.end == ProgramRun::End::Finished && judged.report.mark() != Mark::Malformed)
        sizer_.record(cases.size(), judged.run.seconds);
    if (judged.verdict == Verdict::TimeOut && cases.size() >= sizer_.casesPerRun()) sizer_.slowDown();
    return judged;
}

bool Tester::passesAsWritten(std::span<const Maze> cases, const std::string& input,
                             double timeoutSeconds) const {
    return !isStopped() &&
           judgeRun(kind_, {cases.begin(), cases.end()}, runFile(input, timeoutSeconds), options_.check)
               .isAnsweredRight();
}

Inspection Tester::inspect(const JudgedRun& failure) const {
    return isStopped() ? Inspection{} : options_.tools.inspect(fileText(kind_, failure.cases), failure.run);
}

double Tester::patienceAfter(const ProgramRun& run) const {
    return sizer_.patience() + (run.end == ProgramRun::End::TimedOut ? 0 : 2 * run.seconds);
}

bool Tester::explainsTimeOut(std::size_t runs, double seconds) {
    const double half = limits_.seconds / 2;
    if (isStopped()) return true;
    if (seconds < half) return false;
    // The whole file pays for only one start. The quickest run so far may be mostly the work on its one case,
    // so the start is timed on a file with none.
    if (!emptyFileSeconds_) {
        const ProgramRun empty = runFile(fileText(kind_, {}), sizer_.patience());
        emptyFileSeconds_ = empty.end == ProgramRun::End::Finished ? empty.seconds : 0;
    }
    const double start = std::min(*emptyFileSeconds_, sizer_.startSeconds());
    return seconds - static_cast<double>(runs) * start >= half - start / 2;
}

}  // namespace mazestep
