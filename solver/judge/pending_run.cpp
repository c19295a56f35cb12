#include "judge/pending_run.hpp"

#include <chrono>
#include <utility>

#include "mazestep/output.hpp"

namespace mazestep {

PendingRun::PendingRun(Tester& tester, std::vector<Maze> cases) : tester_(tester), cases_(std::move(cases)) {
    tester.reportProgress();
    run_ = std::async(tester.overlapsRuns() ? std::launch::async : std::launch::deferred, [this] {
        return tester_.runFile(fileText(tester_.kind(), cases_), tester_.timeoutSeconds(), stop_.get_token());
    });
}

bool PendingRun::outlasts(double seconds) const {
    return run_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::timeout;
}

JudgedRun PendingRun::finish() {
    return tester_.judged(cases_, run_.get());
}

}  // namespace mazestep
