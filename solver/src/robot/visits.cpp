#include "mazestep/robot.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "mazestep/compass.hpp"

namespace mazestep {
std::uint64_t Laps::inLap(std::uint64_t lap, std::uint64_t step) const {
    if (period == 0 || lap == 0) return 0;
    const std::uint64_t first = std::max(fold(step), tail);
    return first + std::min(lap - 1, (std::numeric_limits<std::uint64_t>::max() - first) / period) * period;
}

std::optional<std::uint64_t> firstStepIn(const RobotWalk& walk, RobotState state) {
    if (walk.stateAt(0) == state) return 0;
    std::optional<std::uint64_t> found;
    std::uint64_t step = 0;
    walk.forEachLeg(0, walk.tail() + walk.period(), [&](const Leg& leg) {
        const std::int64_t moves = std::abs(std::int64_t{state.cell.row} - leg.from.row) +
                                   std::abs(std::int64_t{state.cell.column} - leg.from.column);
        if (!found && leg.heading == state.heading && moves >= 1 && moves <= leg.moves &&
            ahead(leg.from, leg.heading, static_cast<int>(moves)) == state.cell)
            found = step + static_cast<std::uint64_t>(moves);
        step += static_cast<std::uint64_t>(leg.moves);
    });
    return found;
}

std::optional<std::uint64_t> nextVisit(const RobotWalk& walk, Cell cell, std::uint64_t step) {
    const std::uint64_t now = walk.fold(step);
    std::optional<std::uint64_t> wait;
    std::optional<std::uint64_t> earliest;
    for (const Heading heading : allHeadings) {
        const std::optional<std::uint64_t> first = firstStepIn(walk, {cell, heading});
        if (!first) continue;
        earliest = std::min(*first, earliest.value_or(*first));
        if (*first <= now && *first < walk.tail()) continue;
        const std::uint64_t steps = *first > now ? *first - now : *first + walk.period() - now;
        wait = std::min(steps, wait.value_or(steps));
    }
    return wait && *wait <= std::numeric_limits<std::uint64_t>::max() - step ? step + *wait : earliest;
}

}  // namespace mazestep
