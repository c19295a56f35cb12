#pragma once

#include <optional>

#include "judge/tester.hpp"

namespace mazestep {

/// Text that a program prints beside its answers.
struct StrayText {
    Fact fact;
    /// Some of it comes before an answer and is no answer itself, as a prompt or a debug line does.
    bool isPrompt = false;
};

/// Returns the stray text of a run whose answers are all right without it.
std::optional<StrayText> strayTextIn(const Tester& tester, const JudgedRun& judged);

}  // namespace mazestep
