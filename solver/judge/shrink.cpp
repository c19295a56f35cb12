#include "judge/shrink.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <utility>

#include "judge/generate.hpp"
#include "judge/problem.hpp"
#include "judge/simplify.hpp"

namespace mazestep {
namespace {

using Clock = std::chrono::steady_clock;

std::int64_t cellsIn(const Trial& trial) {
    std::int64_t cells = 0;
    for (const Maze& maze : trial.cases) cells += std::int64_t{maze.grid.height()} * maze.grid.width();
    return cells;
}

class Shrinker {
public:
    Shrinker(Trial failure, const TrialRunner& tryCases, const ShrinkOptions& options)
        : best_(std::move(failure)), tryCases_(tryCases), options_(options) {}

    Trial run() && {
        dropCases();
        simplifyCases();
        // Single changes get stuck on, say, a large board whose optimum is exactly 10. A fresh small one may
        // fail too.
        for (const int side : {4, 5, 6})
            if (isOneCaseOver(side) && tryFresh(side)) simplifyCases();
        if (isOneCaseOver(smallSide) && tryEverySmallCase()) simplifyCases();
        return std::move(best_);
    }

private:
    bool isOneCaseOver(int side) const {
        return best_.cases.size() == 1 && std::get<0>(complexityOf(best_.cases.front())) > side;
    }

    bool isOver() const {
        return options_.isTimeUp() ||
               (lastGain_ &&
                std::chrono::duration<double>(Clock::now() - *lastGain_).count() > options_.stallSeconds);
    }

    Trial attempt(std::span<const Maze> cases) {
        if (isOver()) return {};
        return tryCases_({cases.begin(), cases.end()}, options_.timeoutSeconds);
    }

    bool adoptIfFails(std::span<const Maze> cases) {
        Trial trial = attempt(cases);
        if (trial.verdict != best_.verdict) return false;
        if (lastGain_ && cellsIn(trial) < cellsIn(best_)) lastGain_ = Clock::now();
        best_ = std::move(trial);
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
            for (std::size_t first = 0; first + count <= best_.cases.size() && count < best_.cases.size();) {
                std::vector<Maze> rest = best_.cases;
                const auto from = rest.begin() + static_cast<std::ptrdiff_t>(first);
                rest.erase(from, from + static_cast<std::ptrdiff_t>(count));
                if (!adoptIfFails(rest)) first += count;
            }
        }
    }

    void simplifyCases() {
        lastGain_ = Clock::now();
        for (bool improved = true; improved && !isOver();) {
            improved = false;
            for (std::size_t index = 0; index < best_.cases.size() && !isOver(); ++index)
                improved |= replaceCase(index, simplerMazes(options_.kind, best_.cases[index]));
        }
        lastGain_.reset();
    }

    bool replaceCase(std::size_t index, const std::vector<Maze>& candidates) {
        if (best_.cases.size() == 1) return adoptFirstFailing(candidates);
        std::vector<Maze> cases = best_.cases;
        return std::ranges::any_of(candidates, [&](const Maze& candidate) {
            cases[index] = candidate;
            return adoptIfFails(cases);
        });
    }

    /// Many candidates share a run, since starting the program may cost more than all its answers.
    bool adoptFirstFailing(std::span<const Maze> candidates) {
        std::size_t count = best_.verdict == Verdict::TimeOut ? 1 : options_.casesPerRun();
        while (!candidates.empty() && !isOver()) {
            const std::span batch = candidates.first(std::min(count, candidates.size()));
            std::size_t settled = batch.size();
            if (batch.size() == 1) {
                if (adoptIfFails(batch)) return true;
                count = std::min(2 * count, options_.casesPerRun());
            } else if (const Trial trial = attempt(batch); trial.verdict == Verdict::WrongAnswer) {
                settled = trial.report.firstRejected().value_or(0) + 1;
                if (adoptIfFails(batch.subspan(settled - 1, 1))) return true;
            } else if (trial.verdict != Verdict::Passed) {
                settled = 0;
                count = batch.size() / 2;
            } else {
                count = options_.casesPerRun();
            }
            candidates = candidates.subspan(settled);
        }
        return false;
    }

    bool tryFresh(int side) {
        std::vector<Maze> fresh;
        const std::size_t count =
            best_.verdict == Verdict::TimeOut ? 10 : 60 * static_cast<std::size_t>(side);
        for (std::size_t index = 0; index < count && !options_.isTimeUp(); ++index)
            fresh.push_back(smallCase(options_.kind, ~options_.seed, index, side));
        std::ranges::stable_sort(fresh, {}, complexityOf);
        return adoptFirstFailing(fresh);
    }

    /// Some mistakes show on only a handful of them, which no random draw would find.
    bool tryEverySmallCase() {
        const auto everySmallCase = problemOf(options_.kind).everySmallCase;
        if (everySmallCase == nullptr || best_.verdict == Verdict::TimeOut || isOver()) return false;
        const std::vector<Maze> boards = everySmallCase();
        const Clock::time_point endsAt = Clock::now() + std::chrono::milliseconds(1500);
        for (std::span rest(boards); !rest.empty() && !isOver() && Clock::now() < endsAt;) {
            const std::size_t count = std::min(options_.casesPerRun(), rest.size());
            if (adoptFirstFailing(rest.first(count))) return true;
            rest = rest.subspan(count);
        }
        return false;
    }

    Trial best_;
    const TrialRunner& tryCases_;
    const ShrinkOptions& options_;
    std::optional<Clock::time_point> lastGain_;  ///< while cases are being simplified
};

}  // namespace

Trial shrinkFailure(Trial failure, const TrialRunner& tryCases, const ShrinkOptions& options) {
    return Shrinker(std::move(failure), tryCases, options).run();
}

}  // namespace mazestep
