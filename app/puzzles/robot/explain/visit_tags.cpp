#include "puzzles/robot/explain/visit_tags.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "mazestep/compass.hpp"
#include "puzzles/robot/explain/growing_trail.hpp"
#include "puzzles/robot/lanes.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

constexpr int smallestTagFont = 9;
constexpr int largestTagFont = 24;
constexpr double digitWidth = 0.64;  ///< as a share of the font's size

QSizeF tagSize(const QString& text, int fontSize) {
    return {(static_cast<double>(text.size()) * digitWidth + 0.35) * fontSize, fontSize * 1.15};
}

void useTagFont(QPainter& painter, int fontSize, bool isBold) {
    QFont font = painter.font();
    font.setPixelSize(fontSize);
    font.setBold(isBold);
    painter.setFont(font);
}

void paintPointedTag(QPainter& painter, QPointF centre, Heading heading, const QString& text,
                     const QColor& fill, const QColor& ink) {
    const int fontSize = painter.font().pixelSize();
    QRectF box(QPointF(), tagSize(text, fontSize));
    box.moveCenter(centre);
    // The corners run clockwise, so the side that faces the heading starts at the heading's own index.
    const std::array corners{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    const auto corner = [&](std::size_t turns) { return corners[indexOf(turnedRight(heading, turns))]; };
    const std::array outline{corner(0), (corner(0) + corner(1)) / 2 + unitAlong(heading) * fontSize * 0.45,
                             corner(1), corner(2), corner(3)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawConvexPolygon(outline.data(), static_cast<int>(outline.size()));
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintArrowhead(QPainter& painter, QPointF centre, Heading heading, double cell, const QColor& colour) {
    const QPointF along = unitAlong(heading) * cell * 0.12;
    const QPointF wing = unitAlong(turnedRight(heading)) * cell * 0.12;
    const std::array outline{centre + along, centre - along + wing, centre - along - wing};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(outline.data(), static_cast<int>(outline.size()));
}

/// The four headings take the four quarters of a cell, each where its lane comes in.
QPointF tagOffset(Heading heading) {
    const bool isVertical = heading == Heading::North || heading == Heading::South;
    return laneOffset(heading) * (isVertical ? 1.12 : 1) - unitAlong(heading) * 0.28;
}

}  // namespace

void VisitTags::paintAll(QPainter& painter, const PaintContext& context, std::optional<Cell> except) const {
    constexpr double leastForArrows = 22;
    const Theme& theme = context.theme;
    const double cell = context.viewport.cellSize();
    if (cell < leastForArrows) return;
    const auto digits = static_cast<double>(toText(visits.repeat() - 1).size());
    const int fontSize =
        static_cast<int>(std::min({std::max<double>(cell * 0.2, context.smallestText),
                                   cell * 0.46 / (digits * digitWidth + 0.35), double{largestTagFont}}));
    painter.save();
    painter.setClipRect(context.viewport.visibleRect(), Qt::IntersectClip);
    useTagFont(painter, std::max(fontSize, 1), false);
    const QRect cells = context.viewport.visibleCells();
    // Smoothing thousands of arrowheads would take most of a frame.
    constexpr int mostSmoothedCells = 700;
    painter.setRenderHint(QPainter::Antialiasing, cells.width() * cells.height() <= mostSmoothedCells);
    for (int index = 0; index < cells.width() * cells.height(); ++index) {
        const Cell place{cells.top() + index / cells.width(), cells.left() + index % cells.width()};
        for (const Heading heading : allHeadings) {
            const std::optional<std::uint64_t> step = visits.firstStepIn({place, heading});
            if (!step || *step > upTo || place == except) continue;
            const QColor& laneColour = *step < visits.tail() ? theme.tail : theme.cycle;
            const QColor colour = isColoured ? laneColour : walkColour(theme);
            const QPointF centre = context.viewport.centreOf(place);
            if (fontSize >= std::max(smallestTagFont, context.smallestText))
                paintPointedTag(painter, centre + tagOffset(heading) * cell, heading, toText(*step),
                                blend(theme.floor, colour, isColoured ? 0.3 : 0.4), theme.ink);
            else if (*step > 0)
                paintArrowhead(painter, centre + (laneOffset(heading) - unitAlong(heading) * 0.35) * cell,
                               heading, cell, colour);
        }
    }
    painter.restore();
}

void VisitTags::paintAroundRobot(QPainter& painter, const PaintContext& context, RobotState state) const {
    if (!context.viewport.shows(state.cell)) return;
    const double size = context.viewport.markSize();
    const int fontSize = std::clamp(static_cast<int>(size * 0.2), 11, largestTagFont);
    painter.save();
    useTagFont(painter, fontSize, false);
    for (const Heading heading : allHeadings) {
        const std::optional<std::uint64_t> step = visits.firstStepIn({state.cell, heading});
        if (!step || *step > upTo) continue;
        const QString text = toText(*step);
        const QSizeF half = tagSize(text, fontSize) / 2;
        const QPointF quarter = tagOffset(heading);
        const QPointF offset(std::copysign(std::max(size * 0.19, 8.0) + half.width(), quarter.x()),
                             std::copysign(std::max(size * 0.22, 9.0) + half.height(), quarter.y()));
        paintPointedTag(painter, context.viewport.centreOf(state.cell) + offset, heading, text,
                        heading == state.heading ? context.theme.robot : context.theme.ink,
                        context.theme.floor);
    }
    painter.restore();
}

void paintTagSample(QPainter& painter, QPointF centre, double /*size*/, const Theme& theme) {
    painter.save();
    useTagFont(painter, 11, false);
    paintPointedTag(painter, centre - QPointF(2, 0), Heading::East, "5",
                    blend(theme.floor, walkColour(theme), 0.4), theme.ink);
    painter.restore();
}

}  // namespace mazestep
