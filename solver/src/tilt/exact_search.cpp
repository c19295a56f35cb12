#include "tilt/exact_search.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <limits>
#include <mutex>
#include <system_error>
#include <thread>

namespace mazestep {

using Outcome = DepthSearch::Outcome;

/// The threads share this during one call of work().
struct ExactSearch::Shift {
    double endsAt = 0;
    std::atomic<std::size_t> nextBranch = 0;
    std::atomic<std::size_t> firstDraining = 0;
    std::atomic<bool> aborted = false;
    std::mutex mutex;
    std::exception_ptr error;

    /// Keeps an exception for the calling thread, and tells the others to pause.
    template <typename Step>
    void attempt(const Step& step) {
        try {
            step();
        } catch (...) {
            aborted = true;
            const std::scoped_lock lock(mutex);
            error = std::current_exception();
        }
    }
};

ExactSearch::ExactSearch(const SegmentGraph& graph, SearchTables& tables, Budget& budget, unsigned threads)
    : graph_(graph), tables_(tables), budget_(budget), threads_(threads) {
    for (const Axis axis : bothAxes) {
        const Balls start = graph[axis].startBalls();
        branches_.push_back({.axis = axis, .history = 0, .balls = {start.begin(), start.end(), &budget}});
    }
}

void ExactSearch::splitBranches() {
    Mover mover(graph_, budget_);
    std::vector<Branch> split;
    for (const Branch& branch : branches_) {
        const auto addCopy = [&]() -> Branch& {
            return split.emplace_back(Branch{.prefix = branch.prefix,
                                             .axis = branch.axis,
                                             .history = branch.history,
                                             .balls = {branch.balls, &budget_},
                                             .failsIn = branch.failsIn});
        };
        if (branch.balls.empty()) {
            addCopy();
            continue;
        }
        for (const Move move : dictionaryOrder[branch.axis]) {
            if (!graph_[branch.axis].isUseful(move, branch.balls)) continue;
            Branch& child = addCopy();
            child.prefix += spelling(branch.axis, move);
            child.axis = across(branch.axis);
            child.history = extended(branch.history, move);
            child.balls.resize(mover.apply(branch.axis, move, child.balls, child.balls.data()).size());
        }
    }
    branches_ = std::move(split);
    firstDraining_ = branches_.size();
}

void ExactSearch::ask(int tilts) {
    tilts_ = tilts;
    firstDraining_ = branches_.size();
}

int ExactSearch::lowerBound() const {
    return std::ranges::min_element(branches_, {}, &Branch::failsIn)->failsIn + 1;
}

void ExactSearch::prepare(double seconds) {
    const double expectedGrowth = std::min(seconds / std::max(secondsWorked_, 1e-3), 4.0);
    tables_.bounds.reserve(
        static_cast<std::size_t>(static_cast<double>(boundsWorthKeeping_) * (1 + expectedGrowth)));

    // Splitting waits until the board proves hard, since most are solved before it would pay.
    const std::size_t mostBalls = std::min<std::size_t>(1 << 20, budget_.bytesLeft() / 64);
    const std::size_t wanted = std::min<std::size_t>(visits_ / 64, 256 * std::min<std::size_t>(threads_, 16));
    constexpr std::size_t longestPrefix = 12;
    while (threads_ > 1 && firstDraining_ == branches_.size() && branches_.size() < wanted &&
           branches_.back().prefix.size() < longestPrefix && !branches_.back().balls.empty() &&
           branches_.size() * branches_.back().balls.size() < mostBalls)
        splitBranches();
}

Outcome ExactSearch::work(double seconds, const std::function<void()>& errand) {
    const double startedAt = budget_.secondsUsed();
    prepare(seconds);
    Shift shift;
    shift.endsAt = errand ? std::numeric_limits<double>::infinity() : budget_.secondsUsed() + seconds;
    shift.firstDraining = firstDraining_;
    {
        std::vector<std::jthread> helpers;
        try {
            while (helpers.size() + 1 < std::min<std::size_t>(threads_, branches_.size() / 4))
                helpers.emplace_back([&] { shift.attempt([&] { workOnBranches(shift); }); });
        } catch (const std::system_error&) {
            threads_ = static_cast<unsigned>(helpers.size() + 1);  // The system grants no more.
        }
        shift.attempt([&] { errand ? errand() : workOnBranches(shift); });
        if (errand) shift.aborted = true;
    }
    if (shift.error) std::rethrow_exception(shift.error);
    secondsWorked_ += budget_.secondsUsed() - startedAt;
    firstDraining_ = shift.firstDraining;

    const auto fails = [&](const Branch& branch) { return branch.failsIn >= tilts_; };
    if (!std::ranges::all_of(std::span(branches_).first(firstDraining_), fails)) return Outcome::Paused;
    return firstDraining_ < branches_.size() ? Outcome::Drains : Outcome::Fails;
}

void ExactSearch::workOnBranches(Shift& shift) {
    std::size_t index = 0;
    const std::function<bool()> shouldPause = [&] {
        return shift.aborted || index >= shift.firstDraining || budget_.secondsUsed() > shift.endsAt;
    };
    DepthSearch search(graph_, tables_, budget_, shouldPause);
    while ((index = shift.nextBranch++) < shift.firstDraining) {
        Branch& branch = branches_[index];
        if (branch.failsIn >= tilts_) continue;
        const auto prefix = static_cast<int>(branch.prefix.size());
        if (prefix > tilts_) {
            branch.failsIn = prefix - 1;
            continue;
        }
        const Position start{branch.axis, branch.history, branch.balls};
        const Outcome outcome = search.run(start, tilts_ - prefix);
        if (outcome == Outcome::Paused) break;
        if (outcome == Outcome::Fails) branch.failsIn = prefix + search.needs() - 1;
        const std::scoped_lock lock(shift.mutex);
        if (outcome == Outcome::Drains && index < shift.firstDraining) {
            shift.firstDraining = index;
            sequence_ = branch.prefix + search.sequence();
        }
    }
    const std::scoped_lock lock(shift.mutex);
    visits_ += search.visits();
    boundsWorthKeeping_ += search.boundsWorthKeeping();
}

}  // namespace mazestep
