#pragma once

#include <cstdint>
#include <vector>

#include "judge/tester.hpp"

namespace mazestep {

/// Returns the run of the simplest input that it finds on which the program fails with the same verdict,
/// which is not a time-out. A judge-legal input stays judge-legal. After a stop it returns the simplest so
/// far.
JudgedRun shrinkFailure(Tester& tester, JudgedRun failure, std::uint64_t seed);

/// Returns the short timeout past which a single case is suspected to hang.
double hangSeconds(Tester& tester);

/// Shrinks a run that was cut short, under hangSeconds(). Returns a few such runs, from that one to the
/// simplest, since the simpler ones may be only slow.
std::vector<JudgedRun> shrinkHang(Tester& tester, JudgedRun slow, std::uint64_t seed);

}  // namespace mazestep
