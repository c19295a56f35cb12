// What a program does with cases so easy that any attempt at the problem answers them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "judge/tester.hpp"

namespace mazestep {

/// Most programs start within this time. One that is given the other problem's input often hangs.
inline constexpr double glanceSeconds = 1;

/// Runs the program on easy cases. Returns the runs if they all fail, and none as soon as it answers one.
std::vector<JudgedRun> failuresOnEverything(Tester& tester);

/// The problem that a program solves, judged by the form of its output. If that fits neither problem, `kind`
/// is empty, and `failures` are its runs on the easy cases of `likelyKind`. After a stop there are none.
struct Detection {
    std::optional<Kind> kind;
    Kind likelyKind = {};
    std::vector<JudgedRun> failures;
};
Detection detectKind(const ProgramRunner& runProgram, const TestOptions& options);

bool printsTheSame(std::span<const JudgedRun> judgedRuns);
bool solvesAnotherProblem(const Tester& tester, const JudgedRun& example);

}  // namespace mazestep
