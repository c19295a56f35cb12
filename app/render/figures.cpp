#include "render/figures.hpp"

#include <algorithm>

#include "mazestep/compass.hpp"

namespace mazestep {

QPen unitPen(const QColor& colour, double width, Qt::PenCapStyle cap) {
    return {colour, width, Qt::SolidLine, cap, Qt::RoundJoin};
}

QPointF unitAlong(Heading heading) {
    const Cell step = ahead({}, heading);
    return QPoint(step.column, step.row);
}

void paintTile(QPainter& painter, const QRectF& rect, bool isWall, const QColor& floor, const Theme& theme) {
    painter.fillRect(rect, isWall ? theme.wall : theme.gridLine);
    const double line = rect.width() < 12 ? 0 : 1;
    if (!isWall) painter.fillRect(rect.adjusted(0, 0, -line, -line), floor);
}

void paintStart(QPainter& painter, QPointF centre, double size, const Theme& theme) {
    const UnitCell unit(painter, centre, size);
    painter.setPen(unitPen(theme.ink, 0.04));
    painter.setBrush(theme.tail);
    painter.drawEllipse(QPointF(), 0.11, 0.11);
}

void paintEntry(QPainter& painter, QPointF centre, double size, const Theme& theme) {
    const UnitCell unit(painter, centre, size, 0.5);
    painter.setPen(unitPen(theme.ink, 0.05));
    painter.setBrush(theme.floor);
    painter.drawRect(QRectF(-0.13, -0.13, 0.26, 0.26));
}

QFont scaledFont(QFont font, double factor) {
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setWordSpacing(font.wordSpacing() * factor);
    return font;
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour,
              const Theme& theme) {
    const QFontMetricsF metrics(painter.font());
    QRectF pill(0, 0, std::max(metrics.horizontalAdvance(text) + 10, metrics.height()), metrics.height());
    pill.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setPen(theme.floor);
    painter.drawText(pill, Qt::AlignCenter, text);
}

}  // namespace mazestep
