// Experiments that tell one mistake from another.
#pragma once

#include <optional>

#include "judge/diagnosis.hpp"
#include "judge/tester.hpp"

namespace mazestep {

struct Explanation {
    std::optional<Diagnosis> diagnosis;
    Trace trace;  ///< The program's own trace of the case that is blamed.
};

/// Names at most one mistake, and only if running the program again supports it.
Explanation diagnose(Tester& tester, const Trial& failure);

/// The trace that the program printed for one case of the trial. It is empty if it cannot be told from the
/// others'.
Trace traceOf(Kind kind, const Trial& trial, std::size_t index);

}  // namespace mazestep
