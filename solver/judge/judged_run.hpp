// A run of the program under test, and its verdict. The caller supplies the ProgramRunner, so the judge tools
// start no process themselves.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "judge/check.hpp"
#include "judge/limits.hpp"

namespace mazestep {

struct ProgramRun {
    enum class End : std::uint8_t { Finished, Crashed, TimedOut, OverMemory, Flooded, Stopped };
    End end = End::Finished;
    Message cause;  ///< Says how it crashed, or which limit it passed.
    /// How a thread ended, if it died although the program exited normally. That counts only if an answer is
    /// wrong or missing.
    End threadEnd = End::Finished;
    bool overflowedStack = false;
    bool wasKilled = false;  ///< It died of a signal or a Windows exception, and did not exit by itself.
    /// It took no byte from standard input, and has no other way to reach that.
    bool ignoredInput = false;
    std::string writtenFile;  ///< The name of a file that it left in its empty folder.
    std::string output;
    std::string errors;
    double seconds = 0;  ///< By the clock, which is what the tester paces itself by.
    double processorSeconds = 0;
    std::uint64_t peakBytes = 0;
};

using ProgramRunner = std::function<ProgramRun(const std::string& input, const RunLimits& limits)>;

/// The verdict on a whole run. Each single answer has a Mark.
enum class Verdict : std::uint8_t { Passed, WrongLayout, WrongAnswer, TimeOut, OverMemory, Crash };

struct JudgedRun {
    Verdict verdict = Verdict::Passed;
    std::vector<Maze> cases;
    ProgramRun run;
    CheckReport report;

    /// Whether the program ended well with every answer right, in any layout.
    bool isAnsweredRight() const {
        return verdict <= Verdict::WrongLayout && run.end == ProgramRun::End::Finished;
    }
    /// The case that a wrong answer is blamed on. Other verdicts blame a case only if it is the only one.
    std::optional<std::size_t> blamedCase() const;
    /// Returns the reason why the run did not pass.
    Message reason() const;
};

/// A run that was stopped, or whose judging was, counts as passed and has the end Stopped.
JudgedRun judgeRun(Kind kind, std::vector<Maze> cases, ProgramRun run, const CheckOptions& options);

}  // namespace mazestep
