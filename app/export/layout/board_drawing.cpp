#include "export/layout/board_drawing.hpp"

#include <QPaintEngine>
#include <algorithm>
#include <cmath>

#include "render/board_painter.hpp"
#include "render/figures.hpp"
#include "render/rulers.hpp"

namespace mazestep {
namespace {

void paintFilmTrail(QPainter& painter, const std::vector<Cell>& trail, const Stage& stage) {
    if (trail.size() < 2) return;
    QPolygonF points;
    for (const Cell cell : trail) points << stage.viewport.centreOf(cell);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(unitPen(trailColour(stage.theme), std::max(0.8 * stage.viewport.cellSize(), 4.0)));
    painter.drawPolyline(points);
}

/// A viewer rounds the floor's edge outwards, which could hide the thin border that the board has of its own.
void paintPrintedBorder(QPainter& painter, const Stage& stage, double width) {
    if (painter.paintEngine()->type() != QPaintEngine::Pdf) return;
    const QRectF board = stage.viewport.visibleRect();
    painter.fillRect(board.adjusted(-width, -width, width, width), stage.theme.wall);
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

Drawing boardDrawing(const Shot& shot, const BoardFit& fit, const Look& look) {
    const QSize cells = shot.run->size();
    const bool isDetailed = fit.cell * look.ratio >= Viewport::detailedCell;
    const double cell = isDetailed ? std::floor(fit.cell * look.ratio) / look.ratio : fit.cell;

    // A viewport never draws marks below a certain size, so a small board is drawn large and scaled down.
    const double usualMark = Viewport().markSize();
    double scale = std::min(std::max(cell, fit.smallestMark) / usualMark, 1.0);
    // The viewport rounds its cell down to whole pixels, so the cell must not fall just short of them.
    constexpr double roundingSlack = 1e-7;
    if (isDetailed && scale < 1) scale = cell / (std::ceil(cell / scale - 0.01) + roundingSlack);
    const Viewport viewport(cells, QRectF({}, QSizeF(cells) * (cell / scale + roundingSlack)),
                            look.ratio * scale);

    const bool hasRulers = fit.rulerPixels > 0 && !look.isBoardOnly();
    const QFont font = look.font(hasRulers ? qRound(fit.rulerPixels / scale) : TextStyle().pixels);
    constexpr double overhang = 18;
    const QMarginsF rulers = hasRulers ? rulerMargins(QFontMetricsF(font), cells) : QMarginsF();
    const double side = std::ceil(std::max(rulers.left(), overhang) * scale);
    const double top = std::ceil(std::max(rulers.top(), overhang) * scale);

    const BoardPainter::Options options{.hasRulers = hasRulers, .mostVectorFigures = look.mostVectorFigures};
    Drawing board{{std::ceil(cell * cells.width()), std::ceil(cell * cells.height())},
                  [=, trail = fit.trail, theme = look.theme](QPainter& painter) {
                      const Stage stage{
                          .viewport = viewport, .theme = *theme, .progress = shot.position.progress};
                      painter.scale(scale, scale);
                      painter.setFont(font);
                      paintPrintedBorder(painter, stage, 2 / scale);
                      BoardPainter(options).paint(painter, *shot.run, *shot.frame, stage);
                      paintFilmTrail(painter, trail, stage);
                  }};
    return padded(std::move(board), {side, top, side, std::ceil(overhang * scale)});
}

Drawing asideDrawing(const Shot& shot, const Look& look) {
    const QSizeF size = shot.run->asideSize();
    if (size.isEmpty()) return {};
    const Drawing aside{
        size, [shot, size, look](QPainter& painter) {
            const Viewport viewport(shot.run->size(), QRectF({}, size), look.ratio);
            painter.setFont(look.font(TextStyle().pixels));
            painter.setRenderHint(QPainter::Antialiasing);
            shot.frame->paintAside(
                painter, QRectF({}, size),
                {.viewport = viewport, .theme = *look.theme, .progress = shot.position.progress});
        }};
    return {size, [aside, ratio = look.ratio](QPainter& painter) {
                // An aside may rely on clipping, which Qt 6.4 leaves out of an SVG.
                if (painter.paintEngine()->type() == QPaintEngine::SVG)
                    painter.drawImage(QRectF({}, aside.size), imageOf(aside, ratio, true));
                else
                    aside.paint(painter);
            }};
}

}  // namespace mazestep
