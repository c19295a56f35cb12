#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "judge/trial.hpp"

namespace mazestep {

struct StressProgress {
    std::size_t runs = 0;
    std::size_t casesPassed = 0;
    bool shrinking = false;
};

struct StressOptions {
    Kind kind = Kind::Robot;
    std::uint64_t seed = 0;
    std::optional<std::uint64_t> rounds;  ///< files to try; with none, it stops by itself
    double timeoutSeconds = 10;
    bool shortest = false;
    std::stop_token stop;
    std::function<void(const StressProgress&)> onProgress;
};

struct StressResult {
    StressProgress done;
    std::optional<Trial> failure;  ///< shrunk
};

/// Feeds the program judge-legal files until it fails, and shrinks the file that it failed on.
StressResult stressProgram(const ProgramRunner& runProgram, const StressOptions& options);

}  // namespace mazestep
