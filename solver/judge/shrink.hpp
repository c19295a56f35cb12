#pragma once

#include <cstdint>

#include "judge/tester.hpp"

namespace mazestep {

/// The simplest input that it finds on which the program fails with the same verdict. A judge-legal input
/// stays judge-legal. After a stop it returns the simplest so far.
Trial shrinkFailure(Tester& tester, Trial failure, std::uint64_t seed);

}  // namespace mazestep
