#pragma once

#include <QPainter>

#include "mazestep/maze.hpp"
#include "render/run.hpp"

namespace mazestep {

/// `size` is the side of a cell, and `turns` counts quarter turns from north.
void paintRobot(QPainter& painter, QPointF centre, double size, double turns, const Theme& theme);
/// The outline of a robot: solid for the right answer, dashed for a claim.
void paintGhost(QPainter& painter, QPointF centre, double size, Heading heading, bool isClaim,
                const Theme& theme);
/// Where the robot is on its way from one state to the next. It turns first, and then moves.
QPointF walkerPoint(const Stage& stage, RobotState before, RobotState after);
/// The robot on its way from one state to the next.
void paintWalker(QPainter& painter, const Stage& stage, RobotState before, RobotState after);

}  // namespace mazestep
