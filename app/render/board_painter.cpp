#include "render/board_painter.hpp"

#include <QPaintEngine>

#include "render/ball_motion.hpp"
#include "render/figures.hpp"
#include "render/overlays.hpp"
#include "render/rulers.hpp"

namespace mazestep {
namespace {

/// Above this an SVG embeds the cells as an image.
constexpr int mostVectorCells = 128 * 128;

bool wantsVectors(const QPainter& painter, const Viewport& viewport) {
    const QRect cells = viewport.visibleCells();
    return painter.paintEngine()->type() == QPaintEngine::SVG && viewport.isDetailed() &&
           std::int64_t{cells.width()} * cells.height() <= mostVectorCells;
}

}  // namespace

void BoardPainter::paintCellsAndBalls(QPainter& painter, const Frame& frame) {
    const Viewport& viewport = frame.viewport;
    const BallMotion motion(frame);
    const double size = motion.ballSize();
    const bool vectors = wantsVectors(painter, viewport);
    std::vector<BallMotion::Ball> painted;
    if (vectors) {
        const QRect cells = viewport.visibleCells();
        for (int row = cells.top(); row <= cells.bottom(); ++row)
            for (Cell cell{row, cells.left()}; cell.column <= cells.right(); ++cell.column)
                paintCell(painter, viewport.rectOf(cell), frame.scene.cells.lookAt(cell), frame.theme);
        motion.forEachVisible([&](const BallMotion::Ball& ball) { painted.push_back(ball); });
    } else {
        constexpr std::size_t mostShrinking = 200;
        layer_.drawCells(frame.scene.cells, viewport, frame.theme);
        layer_.sizeBalls(size);
        motion.forEachVisible([&](const BallMotion::Ball& ball) {
            if (ball.scale >= 1)
                layer_.drawBall(ball.centre);
            else if (viewport.isDetailed() && painted.size() < mostShrinking)
                painted.push_back(ball);
        });
        layer_.finish(painter);
    }
    for (const BallMotion::Ball& ball : painted)
        paintBall(painter, ball.centre, size * ball.scale, frame.theme.cycle, frame.theme);
}

void BoardPainter::paint(QPainter& painter, const Frame& frame) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(frame.viewport.visibleRect().adjusted(-1, -1, 1, 1), frame.theme.wall);
    paintCellsAndBalls(painter, frame);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRulers(painter, frame.viewport, frame.theme);
    constexpr double overhang = 12;
    painter.setClipRect(frame.viewport.area().adjusted(-overhang, -overhang, overhang, overhang));
    if (frame.scene.spec.kind == Kind::Robot)
        paintRobotOverlay(painter, frame);
    else
        paintTiltOverlay(painter, frame);
    painter.restore();
}

}  // namespace mazestep
