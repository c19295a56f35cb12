// How each thing on a board looks. The board and the legend both draw with these.
#pragma once

#include <QPainter>
#include <QRectF>

#include "render/cell_map.hpp"
#include "render/theme.hpp"

namespace mazestep {

void paintCell(QPainter& painter, const QRectF& rect, CellLook look, const Theme& theme);

/// `size` is that of a cell in these.
void paintBall(QPainter& painter, QPointF centre, double size, const QColor& colour, const Theme& theme);
/// `turns` counts quarter turns from north.
void paintRobot(QPainter& painter, QPointF centre, double size, double turns, const Theme& theme);
/// The outline of a robot: solid for the right answer, dashed for a claim.
void paintGhost(QPainter& painter, QPointF centre, double size, Heading heading, bool isClaim,
                const Theme& theme);
void paintStart(QPainter& painter, QPointF centre, double size, const Theme& theme);
void paintEntry(QPainter& painter, QPointF centre, double size, const Theme& theme);

/// A short text on a coloured pill.
void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour,
              const Theme& theme);

}  // namespace mazestep
