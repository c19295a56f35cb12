#include "judge/hang_hunt.hpp"

#include <algorithm>
#include <utility>

#include "judge/evidence/gather.hpp"
#include "judge/shrink.hpp"
#include "judge/simplify.hpp"

namespace mazestep {
namespace {

/// A file that is slow only because its cases are does not hang.
bool isSlowOnlyTogether(Tester& tester, std::span<const Maze> cases) {
    constexpr std::size_t mostCases = 64;
    if (cases.size() > mostCases) return false;
    double seconds = 0;
    for (const Maze& maze : cases) {
        const JudgedRun alone = tester.run(maze, hangSeconds(tester));
        if (alone.verdict == Verdict::TimeOut) return false;
        seconds += alone.run.seconds;
    }
    return !tester.explainsTimeOut(cases.size(), seconds);
}

}  // namespace

HangHunt::HangHunt(Tester& tester, std::span<const Maze> cases, std::uint64_t seed) : tester_(tester) {
    // The cases before a hang may use up the time by themselves, so the likeliest one to hang is tried first.
    JudgedRun slow = tester.run(hardestOf(cases), hangSeconds(tester));
    if (slow.verdict != Verdict::TimeOut && cases.size() > 1) slow = tester.run(cases, hangSeconds(tester));
    if (slow.verdict != Verdict::TimeOut) return;
    tester.options().tools.prepare();
    suspects_ = shrinkHang(tester, std::move(slow), seed);
    std::erase_if(suspects_, [&](const JudgedRun& suspect) {
        return suspect.cases.size() > 1 && !isSlowOnlyTogether(tester, suspect.cases);
    });
    startProof();
}

void HangHunt::startProof() {
    for (proof_.reset(); !suspects_.empty(); suspects_.pop_back()) {
        if (tester_.isStopped() || tester_.secondsLeft() < tester_.timeoutSeconds()) return;
        // Shrinking often ends on a case that needs only a little more than its short timeout.
        if (tester_.run(suspects_.back().cases, 3 * hangSeconds(tester_)).verdict != Verdict::TimeOut)
            continue;
        proof_.emplace(tester_, suspects_.back().cases);
        return;
    }
}

std::optional<ProvedHang> HangHunt::finish(const JudgedRun* proved) {
    const TestOptions& options = tester_.options();
    for (; proof_; suspects_.pop_back(), startProof()) {
        const bool isProved = proved != nullptr && proved->cases == suspects_.back().cases;
        std::optional<Evidence> evidence;
        if (!isProved && proof_->outlasts(0)) evidence = gatherEvidence(tester_, suspects_.back());
        JudgedRun failure = isProved ? *proved : proof_->finish();
        proof_.reset();
        if (failure.verdict != Verdict::TimeOut) continue;
        if (!evidence) {
            if (options.onVerdict && proved == nullptr) options.onVerdict(failure.verdict);
            evidence = gatherEvidence(tester_, failure);
        }
        return ProvedHang{std::move(failure), std::move(*evidence)};
    }
    return std::nullopt;
}

}  // namespace mazestep
