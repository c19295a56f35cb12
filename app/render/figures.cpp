#include "render/figures.hpp"

#include <QPainterPath>
#include <algorithm>

#include "mazestep/compass.hpp"

namespace mazestep {
namespace {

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

QPen unitPen(const QColor& colour, double width, Qt::PenCapStyle cap = Qt::RoundCap) {
    return {colour, width, Qt::SolidLine, cap, Qt::RoundJoin};
}

QPointF unitAlong(Heading heading) {
    const Cell step = ahead({}, heading);
    return QPoint(step.column, step.row);
}

/// Lanes keep to the left, so that the two ways through a cell lie apart and a right turn wraps around its
/// centre.
QPointF laneOffset(Heading heading) {
    return unitAlong(turnedRight(heading, 3)) * 0.17;
}

void strokeLane(QPainter& painter, const QPolygonF& points, Lane lane, const Theme& theme) {
    QPen pen = lane == Lane::Cycle ? unitPen(theme.cycle, 0.085, Qt::FlatCap)
                                   : unitPen(theme.tail, 0.0625, Qt::FlatCap);
    if (lane == Lane::Tail) pen.setDashPattern({2.4, 1.6});
    painter.setPen(pen);
    painter.drawPolyline(points);
}

void paintLane(QPainter& painter, Heading in, Heading out, Lane lane, const Theme& theme) {
    const QPointF entry = laneOffset(in) - unitAlong(in) / 2;
    QPolygonF points{entry};
    if (turnsBetween(in, out) == 2) {
        const QPointF across = laneOffset(turnedRight(in));
        points << laneOffset(in) + across << laneOffset(out) + across;
    } else if (in != out) {
        points << laneOffset(in) + laneOffset(out);
    }
    strokeLane(painter, points << laneOffset(out) + unitAlong(out) / 2, lane, theme);

    const QPointF base = entry + unitAlong(in) * 0.04;
    const QPointF wing = laneOffset(in) * 0.7;
    painter.setPen(Qt::NoPen);
    painter.setBrush(lane == Lane::Cycle ? theme.cycle : theme.tail);
    painter.drawPolygon(QPolygonF{base + wing, base + unitAlong(in) * 0.23, base - wing});
}

void paintLanes(QPainter& painter, CellLook look, const Theme& theme) {
    CellCode unjoined = look.exits;
    for (const Lane lane : {Lane::Tail, Lane::Cycle}) {
        for (const Heading in : allHeadings) {
            if (laneIn(look.code, in) != lane) continue;
            Heading out = in;
            while (laneIn(look.exits, out) == Lane::None) out = turnedRight(out);
            unjoined &= static_cast<CellCode>(~laneCode(laneIn(look.exits, out), out));
            paintLane(painter, in, out, lane, theme);
        }
    }
    // Only the first move leaves a cell that was not entered.
    for (const Heading out : allHeadings)
        if (laneIn(unjoined, out) != Lane::None)
            strokeLane(painter,
                       {{}, laneOffset(out) + unitAlong(out) * 0.2, laneOffset(out) + unitAlong(out) / 2},
                       Lane::Tail, theme);
}

void paintHole(QPainter& painter, const Theme& theme) {
    painter.setPen(unitPen(theme.good, 0.09));
    painter.setBrush(theme.pit);
    painter.drawEllipse(QPointF(), 0.36, 0.36);
}

void paintHatching(QPainter& painter, const Theme& theme) {
    painter.setPen(unitPen(theme.bad, 0.04, Qt::FlatCap));
    for (const double reach : {0.33, 0.66, 0.97}) {
        painter.drawLine(QPointF(-0.5, reach - 0.5), QPointF(reach - 0.5, -0.5));
        if (reach < 0.9) painter.drawLine(QPointF(0.5, 0.5 - reach), QPointF(0.5 - reach, 0.5));
    }
}

void paintCross(QPainter& painter, const Theme& theme) {
    painter.setPen(unitPen(theme.bad, 0.08));
    painter.drawLine(QPointF(-0.33, -0.33), QPointF(0.33, 0.33));
    painter.drawLine(QPointF(-0.33, 0.33), QPointF(0.33, -0.33));
}

/// A disc with a nose that points north.
QPainterPath robotOutline() {
    constexpr double radius = 0.29;
    QPainterPath path(QPointF(0, -0.46));
    path.arcTo(QRectF(-radius, -radius, 2 * radius, 2 * radius), 141, 258);
    path.closeSubpath();
    return path;
}

}  // namespace

void paintCell(QPainter& painter, const QRectF& rect, CellLook look, const Theme& theme) {
    const bool isFault = look.code == stuckCode || look.code == undrainedCode;
    painter.fillRect(rect, look.code == wallCode ? theme.wall : theme.gridLine);
    if (look.code == wallCode) return;
    const double line = rect.width() < 12 ? 0 : 1;
    painter.fillRect(rect.adjusted(0, 0, -line, -line),
                     isFault ? blend(theme.floor, theme.bad, 0.2) : theme.floor);
    if (look.code == 0 && look.exits == 0) return;
    const UnitCell unit(painter, rect.center(), rect.width());
    if (look.code == holeCode) paintHole(painter, theme);
    if (look.code == stuckCode) paintHatching(painter, theme);
    if (look.code == undrainedCode) paintCross(painter, theme);
    if (look.exits != 0) paintLanes(painter, look, theme);
}

void paintBall(QPainter& painter, QPointF centre, double size, const QColor& colour, const Theme& theme) {
    const UnitCell unit(painter, centre, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 0.27, 0.27);
    if (size < 16) return;
    painter.setBrush(blend(colour, &theme == &Theme::dark() ? theme.ink : theme.floor, 0.6));
    painter.drawEllipse(QPointF(-0.09, -0.1), 0.06, 0.06);
}

void paintRobot(QPainter& painter, QPointF centre, double size, double turns, const Theme& theme) {
    const UnitCell unit(painter, centre, size, turns);
    painter.setPen(unitPen(theme.floor, 0.05));
    painter.setBrush(theme.robot);
    painter.drawPath(robotOutline());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.floor);
    for (const double side : {-0.095, 0.095}) painter.drawEllipse(QPointF(side, -0.1), 0.055, 0.065);
}

void paintGhost(QPainter& painter, QPointF centre, double size, Heading heading, bool isClaim,
                const Theme& theme) {
    const UnitCell unit(painter, centre, size * 1.22, static_cast<double>(heading));
    QPen pen = unitPen(isClaim ? theme.bad : theme.good, 0.05, Qt::FlatCap);
    if (isClaim) pen.setDashPattern({2, 1.2});
    QColor veil = theme.floor;
    veil.setAlpha(120);
    painter.setPen(pen);
    painter.setBrush(veil);
    painter.drawPath(robotOutline());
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
