// The few figures that lie over the cells.
#pragma once

#include "render/board_painter.hpp"

namespace mazestep {

/// The start, the cycle's entry, the answers and the robot.
void paintRobotOverlay(QPainter& painter, const Frame& frame);

/// The side that is tilted down, and the followed ball.
void paintTiltOverlay(QPainter& painter, const Frame& frame);

}  // namespace mazestep
