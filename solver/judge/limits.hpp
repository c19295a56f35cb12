// The time and the memory that one run of a contestant's program gets.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "mazestep/maze.hpp"

namespace mazestep {

struct RunLimits {
    double seconds = 0;
    /// If true, `seconds` is time by the clock. Otherwise it is processor time.
    bool isByClock = false;
    std::uint64_t memoryMib = 0;  ///< 0 is no limit
    std::stop_token stop;         ///< ends this run alone
};

/// How the judge widens a problem's limits for a slower language.
struct LanguageAllowance {
    int timeFactor = 1;
    int extraSeconds = 0;
    int memoryFactor = 1;
    int extraMib = 0;
};

inline constexpr LanguageAllowance javaAllowance{2, 1, 2, 16};
inline constexpr LanguageAllowance pythonAllowance{3, 2, 2, 32};
inline constexpr LanguageAllowance pypyAllowance{3, 2, 2, 128};
/// The language of a command is unknown, so it gets the most that any language does.
inline constexpr LanguageAllowance commandAllowance = pypyAllowance;

/// Gives the limits for whichever problem a program turns out to solve.
struct LimitChoice {
    LanguageAllowance allowance;
    /// The user's time limit, by the clock, in place of the problem's.
    std::optional<double> timeoutSeconds;
    /// The user's memory limit in place of the problem's. 0 is no limit.
    std::optional<std::uint64_t> memoryMib;

    RunLimits limitsFor(Kind kind) const;
};

}  // namespace mazestep
