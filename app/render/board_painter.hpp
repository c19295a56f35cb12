#pragma once

#include <QPainter>
#include <vector>

#include "render/pixel_layer.hpp"
#include "render/run.hpp"

namespace mazestep {

/// Takes a frame's many like figures. Whole ones are copied into the pixels, and the rest are painted.
class Pieces {
public:
    /// With no layer, all are painted.
    Pieces(PixelLayer* layer, const Stage& stage) : layer_(layer), stage_(stage) {}

    /// Comes before add(). `size` is the side of the cell that the figure is drawn for.
    void setFigure(double size, Figure figure, const QColor& flatColour);
    void add(QPointF centre, double scale) {
        constexpr std::size_t mostShrunk = 200;
        if (layer_ != nullptr && scale >= 1)
            layer_->drawPiece(centre);
        else if (layer_ == nullptr || (stage_.viewport.isDetailed() && loose_.size() < mostShrunk))
            loose_.emplace_back(centre, scale);
    }
    void paintLoose(QPainter& painter) const;

private:
    PixelLayer* layer_;
    const Stage& stage_;
    double size_ = 0;
    Figure figure_;
    std::vector<std::pair<QPointF, double>> loose_;
};

/// Draws the board for the window and for every export. It keeps only caches.
class BoardPainter {
public:
    /// The row and column numbers go above and left of the viewport's area.
    void paint(QPainter& painter, const Run& run, const Frame& frame, const Stage& stage);

private:
    void paintCellsAndPieces(QPainter& painter, const CellMap& cells, const Frame& frame, const Stage& stage);

    PixelLayer layer_;
};

}  // namespace mazestep
