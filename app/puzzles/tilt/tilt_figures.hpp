#pragma once

#include <QPainter>
#include <span>

#include "render/cell_map.hpp"
#include "render/legend.hpp"
#include "render/run.hpp"

namespace mazestep {

/// These mark free cells.
inline constexpr CellCode stuckCode = 1;
inline constexpr CellCode undrainedCode = 2;

/// The board's cells, of which the `marked` ones get the code `mark`.
CellMap boardMap(const Grid& board, std::span<const Cell> marked = {}, CellCode mark = 0);

/// `size` is the side of a cell.
void paintBall(QPainter& painter, QPointF centre, double size, const QColor& colour, const Theme& theme);

/// Draws the holes larger than their cells, if those are so small that a hole would be lost among the balls.
void paintSmallHoles(QPainter& painter, const Stage& stage, const CellMap& cells);
/// Marks the side of the board that is tilted down, with an arrow.
void paintTiltArrow(QPainter& painter, const Stage& stage, Heading heading);

Figure ballFigure(QColor Theme::* colour);
Figure boardCellFigure(CellCode code);

}  // namespace mazestep
