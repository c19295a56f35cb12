#include "mazestep/replay.hpp"

#include <algorithm>
#include <utility>

#include "mazestep/tilt.hpp"
#include "tilt/long_replay.hpp"
#include "tilt/rolling.hpp"

namespace mazestep {

TiltReplay::TiltReplay(Grid board, std::vector<Cell> balls, std::string sequence, const std::stop_token& stop)
    : board_(std::move(board)),
      sequence_(std::move(sequence)),
      firstSteps_{std::make_shared<const TiltStep>(TiltStep{.left = std::move(balls)})} {
    keepCrowdedSteps(stop);
    keepCheckpoints(stop);
}

/// Until the balls have thinned out, rolling them takes longer than a frame.
void TiltReplay::keepCrowdedSteps(const std::stop_token& stop) {
    constexpr std::size_t crowd = 20'000;
    constexpr std::size_t mostKept = 2'000'000;
    std::size_t kept = 0;
    for (const char tilt : sequence_) {
        const std::vector<Cell>& balls = firstSteps_.back()->left;
        kept += balls.size();
        if (balls.size() < crowd || kept > mostKept || stop.stop_requested()) return;
        firstSteps_.push_back(roll(balls, tilt));
    }
}

void TiltReplay::keepCheckpoints(const std::stop_token& stop) {
    constexpr std::size_t rollsBetweenCheckpoints = 20'000;
    std::vector<Cell> balls = firstSteps_.back()->left;
    std::size_t step = firstSteps_.size() - 1;
    checkpoints_.push_back({step, balls});
    for (std::size_t rolls = 0; step < sequence_.size() && !stop.stop_requested(); ++step) {
        if (step >= LongReplay::tiltsToThinOut && rolls == 0 &&
            LongReplay::pays(board_, balls, sequence_.size()))
            return keepFarCheckpoints(stop);
        rolls += balls.size() + static_cast<std::size_t>(board_.width());
        balls = ballsAfter(board_, std::move(balls), std::string_view(sequence_).substr(step, 1));
        if (rolls < std::max(rollsBetweenCheckpoints, 4 * balls.size())) continue;
        checkpoints_.push_back({step + 1, balls});
        rolls = 0;
    }
}

/// Each checkpoint holds many balls here, so there are only so many.
void TiltReplay::keepFarCheckpoints(const std::stop_token& stop) {
    corridors_ = std::make_shared<const LongReplay>(board_);
    const std::size_t spacing = std::max<std::size_t>(256, sequence_.size() / 128);
    for (std::size_t step = checkpoints_.back().step + spacing;
         step < sequence_.size() && !stop.stop_requested(); step += spacing)
        checkpoints_.push_back({step, ballsAt(step, checkpoints_.back())});
}

std::vector<Cell> TiltReplay::ballsAt(std::size_t step, const Checkpoint& from) const {
    const std::string_view since = std::string_view(sequence_).substr(from.step, step - from.step);
    return corridors_ ? corridors_->ballsAfter(from.balls, since) : ballsAfter(board_, from.balls, since);
}

std::shared_ptr<const TiltStep> TiltReplay::roll(std::vector<Cell> balls, char tilt) const {
    std::vector<Cell> ends = rollBalls(board_, balls, tilt);
    std::vector<Cell> left = survivors(GridBits::of(board_), ends);
    return std::make_shared<const TiltStep>(TiltStep{std::move(balls), std::move(ends), std::move(left)});
}

std::shared_ptr<const TiltStep> TiltReplay::stepAt(std::size_t step) const {
    if (step < firstSteps_.size()) return firstSteps_[step];
    const Checkpoint& from = *std::prev(std::ranges::lower_bound(checkpoints_, step, {}, &Checkpoint::step));
    return roll(ballsAt(step - 1, from), sequence_[step - 1]);
}

}  // namespace mazestep
