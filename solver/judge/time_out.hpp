// A file that times out may hold a case that hangs, or may only be too big. Running its parts tells which.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "judge/tester.hpp"

namespace mazestep {

struct PartRuns {
    std::optional<JudgedRun> failure;
    /// The runs that passed, with their cases and their usage.
    std::size_t runs = 0;
    std::size_t casesPassed = 0;
    double seconds = 0;
    double slowestSeconds = 0;  ///< in processor time
    std::uint64_t peakBytes = 0;
    bool isCutShort = false;  ///< some cases were left out
};

using IsEnough = std::function<bool(const PartRuns& soFar)>;

/// Counts a run that had the sizer's patience. If that was cut short, it goes on as runInParts() does.
PartRuns settleTimeOut(Tester& tester, JudgedRun judged, const IsEnough& isEnough);

/// Runs the cases in parts, until one fails or `isEnough` says so. A part that seems to hang is split again,
/// and it fails only if it is a single case or if the times of its own parts do not explain the time-out.
PartRuns runInParts(Tester& tester, std::span<const Maze> cases, const IsEnough& isEnough);

}  // namespace mazestep
