// The table of first visits, written on the board.
#pragma once

#include <QPainter>
#include <cstdint>
#include <optional>

#include "mazestep/explain.hpp"
#include "render/run.hpp"

namespace mazestep {

/// Each entry is a tag with its step, which points the way that the robot faced.
struct VisitTags {
    const FirstVisits& visits;
    std::uint64_t upTo = 0;  ///< the last step that is in the table
    bool isColoured = false;

    /// Where cells are too small for numbers they get arrowheads, and smaller ones get nothing.
    void paintAll(QPainter& painter, const Stage& stage, std::optional<Cell> except) const;
    /// Sets one cell's tags around the robot, at a size that can always be read.
    void paintAroundRobot(QPainter& painter, const Stage& stage, RobotState state) const;
};

void paintTagSample(QPainter& painter, QPointF centre, double size, const Theme& theme);

}  // namespace mazestep
