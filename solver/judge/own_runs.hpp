// A run for each case by itself, to tell whose crash or debug output is whose.
#pragma once

#include <span>
#include <vector>

#include "judge/tester.hpp"

namespace mazestep {

/// Runs the trial's first cases one at a time, as many as a few seconds allow.
std::vector<Trial> runEachAlone(Tester& tester, const Trial& whole);

/// Marks the cases from `first` on by their own runs. A case that had none is left undecided.
void markByOwnRuns(Trial& whole, std::size_t first, std::span<const Trial> ownRuns);

}  // namespace mazestep
