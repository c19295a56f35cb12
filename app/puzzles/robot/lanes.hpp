// The robot's walk, drawn as lanes through the cells.
#pragma once

#include <cstdint>

#include "mazestep/robot.hpp"
#include "render/cell_map.hpp"

namespace mazestep {

enum class Lane : std::uint8_t { None, Tail, Cycle };

/// A cell's code has two bits a heading, for the Lane on which the robot enters it.
constexpr Lane laneIn(CellCode code, Heading heading) {
    return code == wallCode ? Lane::None : static_cast<Lane>((code >> (2 * static_cast<int>(heading))) & 3);
}

constexpr CellCode laneCode(Lane lane, Heading heading) {
    return static_cast<CellCode>(static_cast<int>(lane) << (2 * static_cast<int>(heading)));
}

/// The maze's cells with the walk's lanes on them. With a null walk there are no lanes.
CellMap laneMap(const Grid& grid, const RobotWalk* walk);

/// Lanes keep to the left, so that the two ways through a cell lie apart and a right turn wraps around its
/// centre. The offset is in cells.
QPointF laneOffset(Heading heading);

/// A stretch of lane for the legend.
void paintLaneSample(QPainter& painter, QPointF centre, double size, Lane lane, const Theme& theme);

}  // namespace mazestep
