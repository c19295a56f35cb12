#pragma once

#include "puzzles/robot/robot_run.hpp"

namespace mazestep {

class RobotFrame : public Frame {
public:
    RobotFrame(const RobotRun& run, std::uint64_t step);

    QString caption() const override;
    void paintOverlay(QPainter& painter, const Stage& stage) const override;
    std::optional<Cell> focus() const override;

private:
    void paintLandmarks(QPainter& painter, const Stage& stage) const;

    const RobotRun& run_;
    std::uint64_t step_;
    RobotState before_;
    RobotState after_;
};

}  // namespace mazestep
