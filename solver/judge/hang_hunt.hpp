// Only a run that uses up the whole time limit proves a hang. So a suspect is first shrunk under a short
// timeout, and the limit is then spent once, on the smallest input, while the evidence is gathered.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "judge/evidence/evidence.hpp"
#include "judge/pending_run.hpp"

namespace mazestep {

struct ProvedHang {
    JudgedRun failure;
    Evidence evidence;
};

class HangHunt {
public:
    /// Looks for a small part of these slow cases that seems to hang, and starts on the proof.
    HangHunt(Tester& tester, std::span<const Maze> cases, std::uint64_t seed);

    /// Gives nothing if no such part needs the whole limit. `proved` is a run that is known to.
    std::optional<ProvedHang> finish(const JudgedRun* proved = nullptr);

private:
    /// Drops each suspect that passes at once, and leaves the next one running.
    void startProof();

    Tester& tester_;
    std::vector<JudgedRun> suspects_;  ///< runs that were cut short, with the simplest last
    std::optional<PendingRun> proof_;
};

}  // namespace mazestep
