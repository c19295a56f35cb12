#pragma once

#include "puzzles/tilt/ball_motion.hpp"
#include "puzzles/tilt/tilt_run.hpp"

namespace mazestep {

class TiltFrame : public Frame {
public:
    TiltFrame(const TiltRun& run, std::size_t step)
        : run_(run), step_(step), roll_(run.grid(), run.replay().stepAt(step)) {}

    std::size_t ballsLeft() const { return roll_.balls->left.size(); }

    QString caption() const override;
    void addPieces(Pieces& pieces, const Stage& stage) const override;
    void paintOverlay(QPainter& painter, const Stage& stage) const override;

private:
    void paintFollowedBall(QPainter& painter, const Stage& stage) const;

    const TiltRun& run_;
    std::size_t step_;
    Roll roll_;
};

}  // namespace mazestep
