#include "tilt/replay.hpp"

#include <algorithm>
#include <utility>

#include "mazestep/tilt.hpp"
#include "tilt/rolling.hpp"

namespace mazestep {

TiltReplay::TiltReplay(Grid board, std::vector<Cell> balls, std::string sequence, const std::stop_token& stop)
    : board_(std::move(board)), sequence_(std::move(sequence)), checkpoints_{{0, balls}} {
    constexpr std::size_t rollsBetweenCheckpoints = 100'000;
    std::size_t rolls = 0;
    for (std::size_t step = 0; step < sequence_.size() && !stop.stop_requested(); ++step) {
        rolls += balls.size() + static_cast<std::size_t>(board_.width());
        balls = ballsAfter(board_, std::move(balls), std::string_view(sequence_).substr(step, 1));
        if (rolls < std::max(rollsBetweenCheckpoints, 4 * balls.size())) continue;
        checkpoints_.push_back({step + 1, balls});
        rolls = 0;
    }
}

std::vector<Cell> TiltReplay::ballsAt(std::size_t step) const {
    const Checkpoint& from = *std::prev(std::ranges::upper_bound(checkpoints_, step, {}, &Checkpoint::step));
    return ballsAfter(board_, from.balls, std::string_view(sequence_).substr(from.step, step - from.step));
}

TiltStep TiltReplay::stepAt(std::size_t step) const {
    if (step == 0) return {{}, {}, ballsAt(0)};
    TiltStep result{ballsAt(step - 1), {}, {}};
    result.to = rollBalls(board_, result.from, sequence_[step - 1]);
    result.left = survivors(GridBits::of(board_), result.to);
    return result;
}

}  // namespace mazestep
