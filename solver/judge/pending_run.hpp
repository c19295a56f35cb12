#pragma once

#include <future>
#include <stop_token>
#include <vector>

#include "judge/tester.hpp"

namespace mazestep {

/// A run with the whole timeout, beside which the tester can make others if Tester::overlapsRuns(). If it
/// does not, the run waits for finish(). One that is dropped unfinished is stopped.
class PendingRun {
public:
    PendingRun(Tester& tester, std::vector<Maze> cases);
    PendingRun(const PendingRun&) = delete;
    PendingRun& operator=(const PendingRun&) = delete;
    ~PendingRun() { stop_.request_stop(); }

    /// Waits until the run ends, or for so long. Returns whether it is still going.
    bool outlasts(double seconds) const;
    JudgedRun finish();

private:
    Tester& tester_;
    std::vector<Maze> cases_;
    std::stop_source stop_;
    std::future<ProgramRun> run_;
};

}  // namespace mazestep
