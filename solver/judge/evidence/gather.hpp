// The experiments that follow a failure.
#pragma once

#include "judge/tester.hpp"

namespace mazestep {

/// Runs the program again to learn what is true of its failure. It names at most one mistake.
Evidence gatherEvidence(Tester& tester, const JudgedRun& failure);

/// Like gatherEvidence(), for a time-out of many cases that each pass.
Evidence evidenceOfSlowness(Tester& tester, const JudgedRun& failure);

/// Returns the trace that the program printed for one case of the run. It is empty if it cannot be told from
/// those of the other cases.
Trace traceOf(Kind kind, const JudgedRun& judged, std::size_t index);

Diagnosis stackOverflow();

}  // namespace mazestep
