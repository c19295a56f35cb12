#include "render/board_painter.hpp"

#include <QPaintEngine>
#include <utility>

#include "render/rulers.hpp"

namespace mazestep {
namespace {

/// Above this an SVG or a PDF embeds the cells as an image.
constexpr int mostVectorCells = 128 * 128;

bool wantsVectors(const QPainter& painter, const Viewport& viewport) {
    const QRect cells = viewport.visibleCells();
    const QPaintEngine::Type engine = painter.paintEngine()->type();
    return (engine == QPaintEngine::SVG || engine == QPaintEngine::Pdf) && viewport.isDetailed() &&
           std::int64_t{cells.width()} * cells.height() <= mostVectorCells;
}

}  // namespace

void Pieces::setFigure(double size, Figure figure, const QColor& flatColour) {
    size_ = size;
    figure_ = std::move(figure);
    if (layer_ != nullptr) layer_->setPiece(size, figure_, flatColour);
}

void Pieces::paintLoose(QPainter& painter) const {
    for (const auto& [centre, scale] : loose_) figure_(painter, centre, size_ * scale, stage_.theme);
}

void BoardPainter::paintCellsAndPieces(QPainter& painter, const CellMap& cells, const Frame& frame,
                                       const Stage& stage) {
    const Viewport& viewport = stage.viewport;
    const bool usesVectors = wantsVectors(painter, viewport);
    if (usesVectors) {
        const QRect visible = viewport.visibleCells();
        for (int row = visible.top(); row <= visible.bottom(); ++row)
            for (Cell cell{row, visible.left()}; cell.column <= visible.right(); ++cell.column)
                cells.style().paint(painter, viewport.rectOf(cell), cells.lookAt(cell), stage.theme);
    } else {
        layer_.drawCells(cells, viewport, stage.theme);
    }
    Pieces pieces(usesVectors ? nullptr : &layer_, stage);
    frame.addPieces(pieces, stage);
    if (!usesVectors) layer_.finish(painter);
    pieces.paintLoose(painter);
}

void BoardPainter::paint(QPainter& painter, const Run& run, const Frame& frame, const Stage& stage) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(stage.viewport.visibleRect().adjusted(-1, -1, 1, 1), stage.theme.wall);
    paintCellsAndPieces(painter, run.cells(), frame, stage);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRulers(painter, stage.viewport, stage.theme);
    constexpr double overhang = 18;
    painter.setClipRect(stage.viewport.area().adjusted(-overhang, -overhang, overhang, overhang));
    frame.paintOverlay(painter, stage);
    painter.restore();
}

}  // namespace mazestep
