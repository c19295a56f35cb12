#pragma once

#include <cstdint>
#include <functional>

#include "judge/trial.hpp"

namespace mazestep {

struct ShrinkOptions {
    Kind kind = Kind::Robot;
    std::uint64_t seed = 0;
    double timeoutSeconds = 10;
    double stallSeconds = 2;  ///< how long to go on with changes that make the input no smaller
    std::function<std::size_t()> casesPerRun;  ///< as many as the program gets through quickly
    std::function<bool()> isTimeUp;
};

/// The simplest judge-legal input that it finds on which the program fails with the same verdict.
Trial shrinkFailure(Trial failure, const TrialRunner& tryCases, const ShrinkOptions& options);

}  // namespace mazestep
