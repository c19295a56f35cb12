// A tilt sequence, step by step.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

struct TiltStep {
    std::vector<Cell> from;
    std::vector<Cell> to;    ///< where each ended: a free cell or a hole
    std::vector<Cell> left;  ///< the distinct balls afterwards
};

/// In cells. The two share a row or a column.
inline int rollLength(Cell from, Cell to) {
    return std::abs(to.row - from.row + to.column - from.column);
}

class LongReplay;

/// The possible balls at every step of a sequence, each step about as quick to reach as any other.
class TiltReplay {
public:
    /// After a stop it is still right, only slower on the late steps.
    TiltReplay(Grid board, std::vector<Cell> balls, std::string sequence, const std::stop_token& stop = {});

    const std::string& sequence() const { return sequence_; }
    /// `step` is at most the length. Nothing rolls in step 0.
    std::shared_ptr<const TiltStep> stepAt(std::size_t step) const;

private:
    struct Checkpoint {
        std::size_t step;
        std::vector<Cell> balls;
    };

    void keepCrowdedSteps(const std::stop_token& stop);
    void keepCheckpoints(const std::stop_token& stop);
    void keepFarCheckpoints(const std::stop_token& stop);
    std::vector<Cell> ballsAt(std::size_t step, const Checkpoint& from) const;
    std::shared_ptr<const TiltStep> roll(std::vector<Cell> balls, char tilt) const;

    Grid board_;
    std::string sequence_;
    std::vector<std::shared_ptr<const TiltStep>> firstSteps_;
    std::vector<Checkpoint> checkpoints_;          ///< from the last of those on
    std::shared_ptr<const LongReplay> corridors_;  ///< is made if the balls stay many for long
};

}  // namespace mazestep
