#pragma once

#include <new>
#include <optional>
#include <type_traits>

#include "tilt/budget.hpp"

namespace mazestep {

/// What `work` makes on a budget of these limits, or nothing if they run out first.
template <typename Work>
std::optional<std::invoke_result_t<Work, Budget&>> withinLimits(const TiltLimits& limits,
                                                                const std::stop_token& stop,
                                                                const Work& work) {
    Budget budget(limits, stop);
    try {
        return work(budget);
    } catch (const Interrupted&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return std::nullopt;
    }
}

}  // namespace mazestep
