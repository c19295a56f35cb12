#include "puzzles/tilt/explain/search_script.hpp"

#include <algorithm>
#include <utility>

namespace mazestep {
namespace {

constexpr std::size_t trialsASet = SetSearch::tilts.size();
/// When stepping by tilt, taking a set from the queue is a step too.
constexpr std::size_t stepsASet = trialsASet + 1;

std::size_t trialThatReached(const SetSearch::Set& set) {
    return set.parent * trialsASet + SetSearch::tilts.find(set.tilt);
}

}  // namespace

SearchScript::SearchScript(SetSearch search, Stride stride)
    : search_(std::move(search)), stride_(stride), layerStarts_{0} {
    const std::span<const SetSearch::Set> sets = search_.sets();
    for (const SetSearch::Set& set : sets)
        trialCount_ +=
            trialsASet - static_cast<std::size_t>(std::ranges::count(set.next, SetSearch::untried));
    for (const std::uint64_t count : search_.layers())
        layerStarts_.push_back(layerStarts_.back() + static_cast<std::size_t>(count));
    if (search_.end() != SetSearch::End::Emptied) return;
    winningPath_.resize(depthCount());
    for (std::size_t set = sets.size() - 1; set != 0; set = sets[set].parent)
        winningPath_[sets[set].depth] = set;
}

TiltTrial SearchScript::trial(std::size_t number) const {
    const std::size_t from = number / trialsASet;
    const std::size_t to = search_.sets()[from].next[number % trialsASet];
    return {.from = from,
            .to = to,
            .tilt = SetSearch::tilts[number % trialsASet],
            .isNew = to != 0 && trialThatReached(search_.sets()[to]) == number};
}

std::size_t SearchScript::setsReachedBy(std::size_t trials) const {
    const std::span<const SetSearch::Set> later = search_.sets().subspan(1);
    return 1 + static_cast<std::size_t>(std::ranges::lower_bound(later, trials, {}, trialThatReached) -
                                        later.begin());
}

std::size_t SearchScript::reachedAt(std::size_t depth, std::size_t trials) const {
    if (depth >= depthCount()) return 0;
    return std::clamp(setsReachedBy(trials), layerStarts_[depth], layerStarts_[depth + 1]) -
           layerStarts_[depth];
}

std::size_t SearchScript::expandedSets() const {
    return (trialCount_ + trialsASet - 1) / trialsASet;
}

std::uint64_t SearchScript::lastStep() const {
    if (trialCount_ == 0) return 1;
    if (stride_ == Stride::Tilt) return trialCount_ + expandedSets() + 1;
    return 1 + (stride_ == Stride::Set ? expandedSets() : search_.sets()[expandedSets() - 1].depth + 1);
}

SearchBeat SearchScript::beatAt(std::uint64_t step) const {
    using Phase = SearchBeat::Phase;
    if (step == 0) return {};
    if (step >= lastStep())
        return {.phase = Phase::Verdict, .firstTrial = trialCount_, .trials = trialCount_};
    const auto index = static_cast<std::size_t>(step - 1);
    if (stride_ == Stride::Tilt) {
        const std::size_t set = index / stepsASet;
        const std::size_t trials = set * trialsASet + index % stepsASet;
        if (index % stepsASet == 0)
            return {.phase = Phase::Take, .set = set, .firstTrial = trials, .trials = trials};
        return {.phase = Phase::Trial, .set = set, .firstTrial = trials - 1, .trials = trials};
    }
    const bool bySet = stride_ == Stride::Set;
    const std::size_t first = bySet ? index : layerStarts_[index];
    const std::size_t end = bySet ? index + 1 : layerStarts_[index + 1];
    return {.phase = bySet ? Phase::Set : Phase::Layer,
            .set = first,
            .firstTrial = first * trialsASet,
            .trials = std::min(end * trialsASet, trialCount_)};
}

std::uint64_t SearchScript::stepShowing(const SearchBeat& beat) const {
    if (beat.phase == SearchBeat::Phase::Verdict) return lastStep();
    if (beat.trials == 0) return 0;
    const std::size_t set = (beat.trials - 1) / trialsASet;
    if (stride_ == Stride::Tilt) return beat.trials + set + 1;
    return 1 + (stride_ == Stride::Set ? set : search_.sets()[set].depth);
}

}  // namespace mazestep
