#include "tilt/exact_search.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

namespace mazestep {

using Outcome = DepthSearch::Outcome;

/// What the threads share during one call of work().
struct ExactSearch::Shift {
    double endsAt = 0;
    std::atomic<std::size_t> nextBranch = 0;
    std::atomic<std::size_t> firstDraining = 0;
    std::atomic<bool> aborted = false;
    std::mutex mutex;
    std::exception_ptr error;
};

ExactSearch::ExactSearch(const SearchSpace& space, unsigned threads) : space_(space), threads_(threads) {
    for (const Axis axis : bothAxes) {
        const Balls start = space.graph[axis].startBalls();
        branches_.push_back({"", axis, {start.begin(), start.end(), &space.budget}});
    }
}

void ExactSearch::splitBranches() {
    Mover mover(space_.graph, space_.budget);
    std::vector<Branch> split;
    for (Branch& branch : branches_) {
        if (branch.balls.empty()) {
            split.push_back(std::move(branch));
            continue;
        }
        for (const Move move : dictionaryOrder[branch.axis]) {
            if (!space_.graph[branch.axis].isUseful(move, branch.balls)) continue;
            Branch child{branch.prefix, across(branch.axis), {branch.balls, &space_.budget}};
            child.prefix += spelling(branch.axis, move);
            child.balls.resize(mover.apply(branch.axis, move, child.balls, child.balls.data()).size());
            split.push_back(std::move(child));
        }
    }
    branches_ = std::move(split);
}

void ExactSearch::ask(int tilts) {
    // Splitting waits until the board proves hard, since most are solved before it would pay.
    const std::size_t mostBalls = std::min<std::size_t>(1 << 20, space_.budget.bytesLeft() / 64);
    const std::size_t wanted = std::min<std::size_t>(visits_ / 8, 256 * std::min<std::size_t>(threads_, 16));
    constexpr std::size_t longestPrefix = 12;
    while (threads_ > 1 && branches_.size() < wanted && branches_.back().prefix.size() < longestPrefix &&
           !branches_.back().balls.empty() && branches_.size() * branches_.back().balls.size() < mostBalls)
        splitBranches();
    tilts_ = tilts;
    firstDraining_ = branches_.size();
    for (Branch& branch : branches_) branch.fails = std::cmp_greater(branch.prefix.size(), tilts);
}

Outcome ExactSearch::work(double seconds) {
    const double startedAt = space_.budget.secondsUsed();
    const double expectedGrowth = std::min(seconds / std::max(secondsWorked_, 1e-3), 4.0);
    space_.bounds.reserve(static_cast<std::size_t>(static_cast<double>(visits_) * (1 + expectedGrowth)));

    Shift shift;
    shift.endsAt = startedAt + seconds;
    shift.firstDraining = firstDraining_;
    {
        std::vector<std::jthread> helpers;
        try {
            while (helpers.size() + 1 < std::min<std::size_t>(threads_, branches_.size() / 4))
                helpers.emplace_back([&] { workOnBranches(shift); });
        } catch (const std::system_error&) {
            threads_ = static_cast<unsigned>(helpers.size() + 1);  // the system grants no more
        }
        workOnBranches(shift);
    }
    if (shift.error) std::rethrow_exception(shift.error);
    secondsWorked_ += space_.budget.secondsUsed() - startedAt;
    firstDraining_ = shift.firstDraining;

    if (!std::ranges::all_of(std::span(branches_).first(firstDraining_), &Branch::fails))
        return Outcome::Paused;
    return firstDraining_ < branches_.size() ? Outcome::Drains : Outcome::Fails;
}

void ExactSearch::workOnBranches(Shift& shift) {
    std::size_t index = 0;
    const std::function<bool()> shouldPause = [&] {
        return shift.aborted || index >= shift.firstDraining || space_.budget.secondsUsed() > shift.endsAt;
    };
    try {
        DepthSearch search(space_, shouldPause);
        while ((index = shift.nextBranch++) < shift.firstDraining) {
            Branch& branch = branches_[index];
            if (branch.fails) continue;
            const Outcome outcome =
                search.run(branch.axis, branch.balls, tilts_ - static_cast<int>(branch.prefix.size()));
            if (outcome == Outcome::Paused) break;
            branch.fails = outcome == Outcome::Fails;
            const std::scoped_lock lock(shift.mutex);
            if (outcome == Outcome::Drains && index < shift.firstDraining) {
                shift.firstDraining = index;
                sequence_ = branch.prefix + search.sequence();
            }
        }
        const std::scoped_lock lock(shift.mutex);
        visits_ += search.visits();
    } catch (...) {
        shift.aborted = true;
        const std::scoped_lock lock(shift.mutex);
        shift.error = std::current_exception();
    }
}

}  // namespace mazestep
