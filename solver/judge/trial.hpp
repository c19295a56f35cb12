// One run of the program under test. The caller runs it, so the solver starts no process.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "judge/check.hpp"

namespace mazestep {

struct ProgramRun {
    enum class End : std::uint8_t { Exited, Signalled, TimedOut, Flooded, Stopped };
    End end = End::Exited;
    int code = 0;  ///< the exit status or the signal
    std::string output;
    std::string errors;
    double seconds = 0;
};

using ProgramRunner = std::function<ProgramRun(const std::string& input, double timeoutSeconds)>;

enum class Verdict : std::uint8_t { Passed, WrongAnswer, TimeOut, Crash };

struct Trial {
    Verdict verdict = Verdict::Passed;
    std::vector<Maze> cases;
    ProgramRun run;
    CheckReport report;

    /// Why it did not pass.
    Message reason() const;
};

Trial judgeRun(Kind kind, std::vector<Maze> cases, ProgramRun run, const CheckOptions& options);

/// Runs the program on the cases with so many seconds, and judges it.
using TrialRunner = std::function<Trial(std::vector<Maze> cases, double timeoutSeconds)>;

}  // namespace mazestep
