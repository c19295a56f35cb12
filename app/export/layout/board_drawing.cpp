#include "export/layout/board_drawing.hpp"

#include <QPaintEngine>
#include <QtMath>
#include <algorithm>
#include <cmath>

#include "render/board_painter.hpp"
#include "render/figures.hpp"
#include "render/rulers.hpp"

namespace mazestep {
namespace {

void paintFilmTrail(QPainter& painter, const std::vector<Cell>& trail, const PaintContext& context) {
    if (trail.size() < 2) return;
    QPolygonF points;
    for (const Cell cell : trail) points << context.viewport.centreOf(cell);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(unitPen(trailColour(context.theme), std::max(0.8 * context.viewport.cellSize(), 4.0)));
    painter.drawPolyline(points);
}

/// A viewer rounds the floor's edge outwards, which could hide the thin border that the board has of its own.
void paintPrintedBorder(QPainter& painter, const PaintContext& context, double width) {
    if (painter.paintEngine()->type() != QPaintEngine::Pdf) return;
    const QRectF board = context.viewport.visibleRect();
    painter.fillRect(board.adjusted(-width, -width, width, width), context.theme.wall);
}

}  // namespace

double cellToFit(QSize cells, QSizeF room) {
    return std::min(room.width() / cells.width(), room.height() / cells.height());
}

QColor trailColour(const Theme& theme) {
    QColor colour = theme.robot;
    colour.setAlpha(85);
    return colour;
}

Drawing boardDrawing(const Snapshot& snapshot, const BoardFit& fit, const ExportStyle& style) {
    const QSize cells = snapshot.animation->size();
    const bool isDetailed = fit.cell * style.ratio >= Viewport::detailedCell;
    const double cell = isDetailed ? std::floor(fit.cell * style.ratio) / style.ratio : fit.cell;

    // A viewport never draws marks below a certain size, so a small board is drawn large and scaled down.
    const double usualMark = Viewport().markSize();
    double scale = std::min(std::max(cell, fit.smallestMark) / usualMark, 1.0);
    // The viewport rounds its cell down to whole pixels, so the cell must not fall just short of them.
    constexpr double roundingSlack = 1e-7;
    if (isDetailed && scale < 1) scale = cell / (std::ceil(cell / scale - 0.01) + roundingSlack);
    const Viewport viewport(cells, QRectF({}, QSizeF(cells) * (cell / scale + roundingSlack)),
                            style.ratio * scale);

    const bool hasRulers = fit.rulerPixels > 0 && !style.isBoardOnly();
    const QFont font = style.font(hasRulers ? qCeil(fit.rulerPixels / scale) : TextStyle().pixels);
    constexpr double overhang = 18;
    const QMarginsF rulers = hasRulers ? rulerMargins(QFontMetricsF(font), cells) : QMarginsF();
    const double side = std::ceil(std::max(rulers.left(), overhang) * scale);
    // A small board has no room to spare for standing in the middle.
    const double right = scale < 1 ? std::ceil(overhang * scale) : side;
    const double top = std::ceil(std::max(rulers.top(), overhang) * scale);

    const BoardPainter::Options options{.hasRulers = hasRulers, .mostVectorFigures = style.mostVectorFigures};
    Drawing board{{std::ceil(cell * cells.width()), std::ceil(cell * cells.height())},
                  [=, trail = fit.trail, theme = style.theme,
                   smallestText = qCeil(style.smallestText / scale)](QPainter& painter) {
                      const PaintContext context{.viewport = viewport,
                                                 .theme = *theme,
                                                 .progress = snapshot.position.progress,
                                                 .smallestText = smallestText};
                      painter.scale(scale, scale);
                      painter.setFont(font);
                      paintPrintedBorder(painter, context, 2 / scale);
                      BoardPainter(options).paint(painter, *snapshot.animation, *snapshot.frame, context);
                      paintFilmTrail(painter, trail, context);
                  }};
    return padded(std::move(board), {side, top, right, std::ceil(overhang * scale)});
}

Drawing asideDrawing(const Snapshot& snapshot, const ExportStyle& style) {
    const QSizeF size = snapshot.animation->asideSize();
    if (size.isEmpty()) return {};
    const Drawing aside{
        size, [snapshot, size, style](QPainter& painter) {
            const Viewport viewport(snapshot.animation->size(), QRectF({}, size), style.ratio);
            painter.setFont(style.font(TextStyle().pixels));
            painter.setRenderHint(QPainter::Antialiasing);
            snapshot.frame->paintAside(
                painter, QRectF({}, size),
                {.viewport = viewport, .theme = *style.theme, .progress = snapshot.position.progress});
        }};
    return {size, [aside, ratio = style.ratio](QPainter& painter) {
                // An aside may rely on clipping, which Qt 6.4 leaves out of an SVG.
                if (painter.paintEngine()->type() == QPaintEngine::SVG)
                    painter.drawImage(QRectF({}, aside.size), imageOf(aside, ratio, true));
                else
                    aside.paint(painter);
            }};
}

}  // namespace mazestep
