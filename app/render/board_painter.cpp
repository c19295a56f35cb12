#include "render/board_painter.hpp"

#include <QPaintEngine>
#include <utility>

#include "render/rulers.hpp"
#include "render/vector_cells.hpp"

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

bool BoardPainter::paintAsVectors(QPainter& painter, const CellMap& cells, const Frame& frame,
                                  const Stage& stage) const {
    if (!wantsVectors(painter, stage.viewport)) return false;
    const VectorCells vectors(cells, stage.viewport);
    Pieces pieces(nullptr, stage);
    frame.addPieces(pieces, stage);
    if (vectors.countMarked() + pieces.countLoose() > options_.mostVectorFigures) return false;
    vectors.paint(painter, stage.theme);
    pieces.paintLoose(painter);
    return true;
}

void BoardPainter::paintAsPixels(QPainter& painter, const CellMap& cells, const Frame& frame,
                                 const Stage& stage) {
    layer_.drawCells(cells, stage.viewport, stage.theme);
    Pieces pieces(&layer_, stage);
    frame.addPieces(pieces, stage);
    layer_.finish(painter);
    pieces.paintLoose(painter);
}

void BoardPainter::paint(QPainter& painter, const Run& run, const Frame& frame, const Stage& stage) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(stage.viewport.visibleRect().adjusted(-1, -1, 1, 1), stage.theme.wall);
    if (!paintAsVectors(painter, run.cells(), frame, stage))
        paintAsPixels(painter, run.cells(), frame, stage);
    painter.setRenderHint(QPainter::Antialiasing);
    if (options_.hasRulers) paintRulers(painter, stage.viewport, stage.theme);
    constexpr double overhang = 18;
    painter.setClipRect(stage.viewport.area().adjusted(-overhang, -overhang, overhang, overhang));
    frame.paintOverlay(painter, stage);
    painter.restore();
}

}  // namespace mazestep
