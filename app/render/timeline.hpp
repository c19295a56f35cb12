#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace mazestep {

/// The steps that there are to play.
struct Timeline {
    std::uint64_t goal = 0;  ///< L, or the length of the sequence
    bool isEndless = false;  ///< a robot walks on past L
    std::uint64_t tail = 0;
    std::uint64_t period = 0;  ///< 0 if there is no cycle to show

    std::uint64_t last() const { return isEndless ? std::numeric_limits<std::uint64_t>::max() : goal; }
    /// The steps that a picture of the whole run needs.
    std::uint64_t span() const { return period > 0 ? tail + period : goal; }
    std::uint64_t fold(std::uint64_t step) const {
        return lapOf(step) == 0 ? step : tail + (step - tail) % period;
    }
    /// From 1; 0 in the tail.
    std::uint64_t lapOf(std::uint64_t step) const {
        return period == 0 || step < tail ? 0 : (step - tail) / period + 1;
    }
    /// The step in this lap that folds like `step`, or in the last lap that has one.
    std::uint64_t inLap(std::uint64_t lap, std::uint64_t step) const {
        if (period == 0 || lap == 0) return 0;
        const std::uint64_t first = std::max(fold(step), tail);
        return first + std::min(lap - 1, (last() - first) / period) * period;
    }
};

/// A step that may still be under way.
struct Position {
    std::uint64_t step = 0;
    double progress = 1;  ///< from the step before (0) to this one (1)
};

}  // namespace mazestep
