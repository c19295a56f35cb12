// A file may fail because of one of its cases, or because of how the program goes from one case to the next.
#pragma once

#include <optional>
#include <vector>

#include "judge/tester.hpp"

namespace mazestep {

/// What came of running the suspects of a failure one at a time.
struct Isolation {
    std::optional<JudgedRun> failure;  ///< The first that fails alone.
    std::vector<JudgedRun> passes;     ///< It is filled only if all of them pass.
};

Isolation isolate(Tester& tester, const JudgedRun& failure);

/// Explains a failure whose suspects all pass alone.
Evidence betweenCases(Tester& tester, const JudgedRun& failure, const std::vector<JudgedRun>& passes);

}  // namespace mazestep
