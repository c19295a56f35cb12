// The figures that every puzzle draws with.
#pragma once

#include <QPainter>
#include <QRectF>

#include "mazestep/maze.hpp"
#include "render/theme.hpp"

namespace mazestep {

/// While it exists, the painter draws in a cell of side 1 around the origin.
class UnitCell {
public:
    UnitCell(QPainter& painter, QPointF centre, double size, double turns = 0) : painter_(painter) {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.translate(centre);
        painter_.scale(size, size);
        painter_.rotate(90 * turns);
    }
    UnitCell(const UnitCell&) = delete;
    UnitCell& operator=(const UnitCell&) = delete;
    ~UnitCell() { painter_.restore(); }

private:
    QPainter& painter_;
};

QPen unitPen(const QColor& colour, double width, Qt::PenCapStyle cap = Qt::RoundCap);
/// One cell's length towards the heading.
QPointF unitAlong(Heading heading);

/// A wall, or a floor of this colour with its grid lines.
void paintTile(QPainter& painter, const QRectF& rect, bool isWall, const QColor& floor, const Theme& theme);

/// `size` is the side of a cell.
void paintStart(QPainter& painter, QPointF centre, double size, const Theme& theme);
void paintEntry(QPainter& painter, QPointF centre, double size, const Theme& theme);

/// The font at a multiple of its size, whether that is in points or in pixels.
QFont scaledFont(QFont font, double factor);

/// A short text on a coloured pill.
void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour,
              const Theme& theme);

}  // namespace mazestep
