#include "puzzles/robot/explain/rho_diagram.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "puzzles/robot/explain/growing_trail.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

/// The tail comes from the left, and meets the ring at its lowest point.
struct RhoShape {
    RhoShape(const RhoDiagram& diagram, const QRectF& rect, double lineHeight)
        : tail(static_cast<double>(diagram.tail)),
          period(static_cast<double>(diagram.period)),
          radius(std::min((rect.height() - lineHeight - 22) / 2, rect.width() / 4)) {
        const double inProportion = 2 * std::numbers::pi * radius * tail / period;
        const double longest = rect.width() - radius - 34;
        tailLength = tail == 0 ? 0 : std::min(std::max(inProportion, radius * 1.5), longest);
        centre = {rect.center().x() + (std::max(tailLength, radius) - radius) / 2, rect.top() + 10 + radius};
    }

    QPointF entry() const { return centre + QPointF(0, radius); }
    QPointF pointAt(double step) const {
        if (step < tail) return entry() - QPointF(tailLength * (1 - step / tail), 0);
        const double angle = 2 * std::numbers::pi * (step - tail) / period;
        return centre + QPointF(std::sin(angle), std::cos(angle)) * radius;
    }

    double tail;
    double period;
    double radius;
    double tailLength = 0;
    QPointF centre;
};

void writeCentred(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

/// A dot for each state, where there is room for them.
void paintRhoDots(QPainter& painter, const RhoShape& shape, double from, double to, double spacing,
                  const QColor& colour) {
    if (spacing < 7) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int dot = 0; from + dot <= to; ++dot) painter.drawEllipse(shape.pointAt(from + dot), 2.8, 2.8);
}

}  // namespace

void RhoDiagram::paint(QPainter& painter, const QRectF& rect, const Theme& theme) const {
    const double line = QFontMetricsF(painter.font()).height();
    const RhoShape shape(*this, rect, line);
    const QColor tailColour = isColoured ? theme.tail : walkColour(theme);
    const QColor ringColour = isColoured ? theme.cycle : walkColour(theme);
    const QRectF ring(shape.centre - QPointF(shape.radius, shape.radius), QSizeF(2, 2) * shape.radius);
    const QPointF below(0, line / 2 + 10);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(blend(theme.paper, theme.faintInk, 0.25), 1.5, Qt::DotLine));
    painter.drawLine(shape.pointAt(0), shape.entry());
    painter.drawEllipse(ring);
    painter.setPen(QPen(tailColour, 2.2));
    painter.drawLine(shape.pointAt(0), shape.pointAt(std::min(walked, shape.tail)));
    painter.setPen(QPen(ringColour, 2.2));
    if (walked > shape.tail)
        painter.drawArc(ring, -90 * 16, qRound(360 * 16 * (walked - shape.tail) / shape.period));
    if (tail > 0)
        paintRhoDots(painter, shape, 0, std::min(walked, shape.tail), shape.tailLength / shape.tail,
                     tailColour);
    paintRhoDots(painter, shape, shape.tail, walked, 2 * std::numbers::pi * shape.radius / shape.period,
                 ringColour);

    const bool isClosed = walked >= shape.tail + shape.period;
    if (tail > 0 || !isClosed) writeCentred(painter, shape.pointAt(0) + below, "0", theme.faintInk);
    if (isClosed) {
        writeCentred(painter, shape.entry() + below,
                     fill(Text::tr("%1 and %2"), countText(tail), countText(tail + period)), theme.ink);
        paintEntry(painter, shape.entry(), 40, theme);
    } else {
        writeCentred(painter, shape.centre,
                     fill(Text::tr("step\n%1"), countText(static_cast<std::uint64_t>(std::ceil(walked)))),
                     theme.ink);
    }
    if (isColoured) {
        writeCentred(painter, shape.centre, fill(Text::tr("period\n%1"), countText(period)), theme.cycle);
        const QString label = fill(Text::tr("tail %1"), countText(tail));
        const double half = QFontMetricsF(painter.font()).horizontalAdvance(label) / 2;
        const double x = std::min(shape.entry().x() - shape.tailLength / 2, ring.left() - half);
        if (tail > 0)
            writeCentred(painter, {std::max(x, rect.left() + half), shape.entry().y() - line / 2 - 6}, label,
                         theme.ink);
    }

    painter.setPen(QPen(theme.floor, 1.5));
    painter.setBrush(theme.robot);
    painter.drawEllipse(shape.pointAt(robotAt), 6, 6);
    if (goal) paintTag(painter, shape.pointAt(static_cast<double>(*goal)), "L", theme.good, theme);
}

}  // namespace mazestep
