#pragma once

#include <span>

#include "judge/tester.hpp"

namespace mazestep {

/// Explains the runs of a program that fails on every easy case, so that no maze is to blame.
/// Without a given kind, the program has already been tried on the other problem.
Evidence evidenceOfGeneralFailure(Tester& tester, std::span<const JudgedRun> easyRuns, bool wasKindGiven);

}  // namespace mazestep
