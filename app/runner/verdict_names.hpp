#pragma once

#include <array>

#include "judge/judged_run.hpp"

namespace mazestep {

struct VerdictNames {
    const char* text;
    const char* json;
};

inline VerdictNames namesOf(Verdict verdict) {
    constexpr std::array<VerdictNames, 6> names{{{"accepted", "accepted"},
                                                 {"wrong layout", "wrong_layout"},
                                                 {"wrong answer", "wrong_answer"},
                                                 {"time-out", "time_limit"},
                                                 {"memory limit", "memory_limit"},
                                                 {"crash", "crash"}}};
    return names[static_cast<std::size_t>(verdict)];
}

}  // namespace mazestep
