#include "tilt/breadth_attempt.hpp"

namespace mazestep {

bool BreadthAttempt::isDue(double otherSeconds, bool boundsMeet) const {
    if (isOver_) return false;
    // So thin a search costs little more than the greedy sequence did.
    constexpr std::size_t thin = 48;
    if (widths_.back() <= thin) return true;
    // Layers that grow no faster than the square of the depth are four times as wide at twice the depth.
    const bool growsSlowly = widths_.back() <= 5 * widths_[widths_.size() / 2];
    return seconds_ <= (growsSlowly && !boundsMeet ? 1 : 0.05) * otherSeconds;
}

void BreadthAttempt::work(std::uint64_t mostTilts, Knowledge& known) {
    const double startedAt = budget_.secondsUsed();
    const std::size_t bytesLeft = budget_.bytesLeft();
    const bool fits = fitsInMemory([&] {
        if (!search_) search_.emplace(graph_, budget_);
        for (std::size_t sets = 0; sets < 32 && !isOver_; sets += widths_.back()) advance(mostTilts, known);
    });
    bytesUsed_ += bytesLeft - budget_.bytesLeft();
    seconds_ += budget_.secondsUsed() - startedAt;
    isOver_ = isOver_ || !fits || isHopeless();
    if (isOver_) search_.reset();
}

void BreadthAttempt::advance(std::uint64_t mostTilts, Knowledge& known) {
    isOver_ = search_->advance(mostTilts, known);
    widths_.push_back(search_->width());
}

bool BreadthAttempt::isHopeless() const {
    constexpr std::size_t wide = 10'000;
    constexpr std::size_t layers = 8;
    const bool explodes = widths_.size() > layers && widths_.back() > wide &&
                          widths_.back() > 8 * widths_[widths_.size() - 1 - layers];
    return explodes || bytesUsed_ > budget_.bytesLeft() / 2;
}

}  // namespace mazestep
