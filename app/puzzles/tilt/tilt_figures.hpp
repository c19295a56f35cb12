#pragma once

#include <QPainter>
#include <span>

#include "render/cell_map.hpp"
#include "render/legend.hpp"

namespace mazestep {

/// These mark free cells.
inline constexpr CellCode stuckCode = 1;
inline constexpr CellCode undrainedCode = 2;

/// The board's cells, of which the `marked` ones get the code `mark`.
CellMap boardMap(const Grid& board, std::span<const Cell> marked = {}, CellCode mark = 0);

/// `size` is the side of a cell.
void paintBall(QPainter& painter, QPointF centre, double size, const QColor& colour, const Theme& theme);

Figure ballFigure(QColor Theme::* colour);
Figure boardCellFigure(CellCode code);

}  // namespace mazestep
