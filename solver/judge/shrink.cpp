#include "judge/shrink.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "judge/generate.hpp"
#include "judge/problem.hpp"
#include "judge/simplify.hpp"

namespace mazestep {
namespace {

constexpr double shrinkSeconds = 20;
constexpr double smallCaseSeconds = 7;
/// This is the program's own processor time, so that a busy machine tries as many small cases as an idle one.
constexpr double smallCaseProgramSeconds = 1.5;

std::int64_t cellsIn(std::span<const Maze> cases) {
    std::int64_t cells = 0;
    for (const Maze& maze : cases) cells += std::int64_t{maze.grid.height()} * maze.grid.width();
    return cells;
}

class Shrinker {
public:
    Shrinker(Tester& tester, JudgedRun failure, std::uint64_t seed, double timeoutSeconds, double seconds)
        : tester_(tester),
          best_(std::move(failure)),
          firstOfItsSize_(best_),
          seed_(seed),
          timeoutSeconds_(timeoutSeconds),
          share_(tester, seconds) {}

    void run() {
        dropCases();
        if (best_.cases.size() > 1) tryTinyCases();
        // Each step down from a large maze would cost a wait.
        if (best_.verdict == Verdict::TimeOut && isOneCaseOver(smallSide)) tryFresh(4);
        simplifyCases();
        // Single changes get stuck on, say, a large board whose optimum is exactly 10. A fresh small one may
        // fail too.
        for (const int side : {4, 5, smallSide})
            if (isOneCaseOver(side) && tryFresh(side)) simplifyCases();
        tryEverySmallCase();
    }

    const JudgedRun& best() const { return best_; }
    /// The run when its cases last lost a cell, before their questions were made any easier.
    const JudgedRun& firstOfItsSize() const { return firstOfItsSize_; }

private:
    enum class Candidates : std::uint8_t { Any, EverySmall };

    bool isOneCaseOver(int side) const {
        return best_.cases.size() == 1 && longestSideOf(best_.cases.front()) > side;
    }

    bool isOver() const { return share_.isSpent() || (stall_ && stall_->isSpent()); }

    /// Changes that make the input no smaller are tried only for a while.
    void restartStall() {
        const double start = tester_.sizer().startSeconds();
        // The proof of a hang cannot begin until this is over.
        const double least = best_.verdict == Verdict::TimeOut ? std::clamp(100 * start, 0.3, 2.0) : 2;
        stall_.emplace(tester_, std::clamp(25 * start, least, 8.0));
    }

    JudgedRun attempt(std::span<const Maze> cases) {
        JudgedRun judged = isOver() ? JudgedRun{} : tester_.run(cases, timeoutSeconds_);
        // Some systems are slow to start any process, and that is not the program's own time.
        const double systemSeconds = std::min(tester_.sizer().startSeconds(), 0.05);
        programSeconds_ += std::max(judged.run.processorSeconds - systemSeconds, 0.0);
        return judged;
    }

    bool adoptIfFails(std::span<const Maze> cases) {
        JudgedRun judged = attempt(cases);
        if (judged.verdict != best_.verdict) return false;
        if (cellsIn(judged.cases) < cellsIn(best_.cases)) {
            firstOfItsSize_ = judged;
            if (stall_) restartStall();
        }
        best_ = std::move(judged);
        return true;
    }

    /// The case that was answered wrong is tried alone, and with the one before it, before any are cut
    /// blindly.
    void dropCases() {
        if (const std::optional<std::size_t> rejected = best_.report.firstRejected()) {
            const std::vector<Maze> cases = best_.cases;
            for (const std::size_t count : {std::size_t{1}, std::size_t{2}, *rejected + 1})
                if (count <= *rejected + 1 && count < cases.size() &&
                    adoptIfFails(std::span(cases).subspan(*rejected + 1 - count, count)))
                    break;
        }
        for (std::size_t count = best_.cases.size() / 2; count > 0; count /= 2) {
            for (std::size_t first = 0;
                 first + count <= best_.cases.size() && count < best_.cases.size() && !isOver();) {
                std::vector<Maze> rest = best_.cases;
                const auto from = rest.begin() + static_cast<std::ptrdiff_t>(first);
                rest.erase(from, from + static_cast<std::ptrdiff_t>(count));
                if (!adoptIfFails(rest)) first += count;
            }
        }
    }

    /// Often only the number of cases matters, or any few small ones fail together.
    void tryTinyCases() {
        const std::vector<Maze> tiny(best_.cases.size(), easyCasesOf(tester_.kind()).back());
        if (cellsIn(tiny) < cellsIn(best_.cases)) adoptIfFails(tiny);
        for (const int side : {4, smallSide}) {
            if (isFailingDear() || longestSideOf(std::ranges::max(best_.cases, {}, longestSideOf)) <= side)
                return;
            // The fresh file is the longer one at first, so a stop must not leave it standing.
            const JudgedRun before = best_;
            if (adoptIfFails(freshCases(side, std::min<std::size_t>(tester_.sizer().casesPerRun(), 40))))
                dropCases();
            if (cellsIn(best_.cases) > cellsIn(before.cases)) best_ = before;
        }
    }

    void simplifyCases() {
        restartStall();
        for (bool improved = true; improved && !isOver();) {
            improved = false;
            for (std::size_t index = 0; index < best_.cases.size() && !isOver(); ++index)
                improved |= replaceCase(index, simplerMazes(tester_.kind(), best_.cases[index]));
        }
        stall_.reset();
    }

    bool replaceCase(std::size_t index, const std::vector<Maze>& candidates) {
        if (best_.cases.size() == 1) return adoptFirstFailing(candidates);
        std::vector<Maze> cases = best_.cases;
        return std::ranges::any_of(candidates, [&](const Maze& candidate) {
            cases[index] = candidate;
            return adoptIfFails(cases);
        });
    }

    /// Whether each failure costs far more time than a pass, as a hang or a full stack does.
    bool isFailingDear() const {
        if (best_.verdict == Verdict::TimeOut) return true;
        return best_.verdict != Verdict::WrongAnswer &&
               best_.run.seconds > 0.05 + 3 * tester_.sizer().startSeconds();
    }

    /// Many candidates share a run, since starting the program may cost more than all its answers.
    bool adoptFirstFailing(std::span<const Maze> candidates, Candidates kind = Candidates::Any) {
        const bool areTiny = kind == Candidates::EverySmall;
        const double endsAt =
            areTiny ? programSeconds_ + smallCaseProgramSeconds : std::numeric_limits<double>::infinity();
        const auto fullCount = [&] {
            if (areTiny) return tester_.sizer().tinyCasesPerRun();
            return isFailingDear() && candidates.size() < 200 ? 1 : tester_.sizer().casesPerRun();
        };
        std::size_t count = fullCount();
        while (!candidates.empty() && !isOver() && programSeconds_ < endsAt) {
            const std::span batch = candidates.first(std::min(count, candidates.size()));
            std::size_t settled = batch.size();
            if (batch.size() == 1) {
                if (adoptIfFails(batch)) return true;
                count = std::min(2 * count, fullCount());
            } else if (const JudgedRun judged = attempt(batch); judged.verdict == Verdict::WrongAnswer) {
                settled = judged.report.firstRejected().value_or(0) + 1;
                if (adoptIfFails(batch.subspan(settled - 1, 1))) return true;
            } else if (judged.verdict == best_.verdict || judged.verdict > Verdict::WrongAnswer) {
                settled = 0;
                count = batch.size() / 2;
            } else {
                count = fullCount();
            }
            candidates = candidates.subspan(settled);
        }
        return false;
    }

    std::vector<Maze> freshCases(int side, std::size_t count) const {
        std::vector<Maze> fresh;
        for (std::size_t index = 0; index < count && !isOver(); ++index)
            fresh.push_back(smallCase(tester_.kind(), ~seed_, index, side));
        return fresh;
    }

    bool tryFresh(int side) {
        const std::vector<Maze> fresh =
            freshCases(side, isFailingDear() ? 10 : 60 * static_cast<std::size_t>(side));
        return adoptFirstFailing(simplerThan(tester_.kind(), best_.cases.front(), fresh));
    }

    /// Some mistakes show on only a handful of them, which no random draw would find. The likeliest are tried
    /// until one fails, and then the simplest.
    void tryEverySmallCase() {
        const auto everySmallCase = problemOf(tester_.kind()).everySmallCase;
        if (everySmallCase == nullptr || best_.cases.size() > 1 || isFailingDear() || isOver()) return;
        const std::vector<Maze> all = everySmallCase(tester_.options().check.stop);
        // Listing and ranking them can use up the time on a slow machine, before any has been tried.
        share_ = {tester_, smallCaseSeconds};
        if (isOneCaseOver(smallSide) && !adoptFirstFailing(all, Candidates::EverySmall)) return;
        const std::vector<Maze> simpler =
            simplerThan(tester_.kind(), best_.cases.front(), all, tester_.options().check.stop);
        share_ = {tester_, smallCaseSeconds};
        if (!adoptFirstFailing(simpler, Candidates::EverySmall)) simplifyCases();
    }

    Tester& tester_;
    JudgedRun best_;
    JudgedRun firstOfItsSize_;
    std::uint64_t seed_;
    double timeoutSeconds_;
    double programSeconds_ = 0;
    TimeShare share_;
    std::optional<TimeShare> stall_;  ///< It is set while cases are being simplified.
};

/// A program that starts quickly gets through as many candidates in less time.
double shrinkSecondsFor(Tester& tester) {
    return std::clamp(300 * tester.sizer().startSeconds(), 3.0, shrinkSeconds);
}

}  // namespace

double hangSeconds(Tester& tester) {
    const double start = tester.sizer().startSeconds();
    // Until a run has ended, the program may be one that is slow to start.
    return start > 0 ? 0.035 + 3 * start : 0.5;
}

std::vector<JudgedRun> shrinkHang(Tester& tester, JudgedRun slow, std::uint64_t seed) {
    tester.progress().phase = TestProgress::Phase::Suspecting;
    const double seconds =
        std::min(shrinkSecondsFor(tester) / 2, tester.secondsLeft() - tester.timeoutSeconds() - 1);
    Shrinker shrinker(tester, slow, seed, hangSeconds(tester), seconds);
    shrinker.run();
    std::vector<JudgedRun> suspects{std::move(slow)};
    for (const JudgedRun& simpler : {shrinker.firstOfItsSize(), shrinker.best()})
        if (simpler.cases != suspects.back().cases) suspects.push_back(simpler);
    return suspects;
}

JudgedRun shrinkFailure(Tester& tester, JudgedRun failure, std::uint64_t seed) {
    tester.progress().phase = TestProgress::Phase::Shrinking;
    // A wrong program often hangs on some of the candidates, and cutting one short loses only that candidate.
    const double timeout =
        std::min(tester.timeoutSeconds(), 0.15 + tester.sizer().ampleSeconds() + 3 * failure.run.seconds);
    Shrinker shrinker(tester, std::move(failure), seed, timeout,
                      std::min(shrinkSecondsFor(tester), tester.secondsLeft() - timeout - 5));
    shrinker.run();
    return shrinker.best();
}

}  // namespace mazestep
