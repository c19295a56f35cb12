#pragma once

#include <QPainter>
#include <cstddef>
#include <limits>
#include <vector>

#include "render/animation.hpp"
#include "render/pixel_layer.hpp"

namespace mazestep {

/// Collects the many identical figures of a frame. Those at full size are copied into a PixelLayer, which is
/// fast; shrunken ones are kept to be painted one by one.
class Pieces {
public:
    /// If `layer` is null, every figure is painted one by one.
    Pieces(PixelLayer* layer, const PaintContext& context) : layer_(layer), context_(context) {}

    /// Sets the figure that add() places. `size` is the side of the cell that it is drawn for.
    void setFigure(double size, Figure figure, const QColor& flatColour);
    /// Whether the figure is too small to draw. Each is then placed by tint(), and not by add().
    bool areFlat() const { return layer_ != nullptr && layer_->piecesAreFlat(); }
    void tint(Cell cell) { layer_->tint(cell); }
    void add(QPointF centre, double scale) {
        constexpr std::size_t mostShrunk = 200;
        if (layer_ != nullptr && scale >= 1)
            layer_->drawPiece(centre);
        else if (layer_ == nullptr || (context_.viewport.isDetailed() && loose_.size() < mostShrunk))
            loose_.emplace_back(centre, scale);
    }
    std::size_t countLoose() const { return loose_.size(); }
    void paintLoose(QPainter& painter) const;

private:
    PixelLayer* layer_;
    const PaintContext& context_;
    double size_ = 0;
    Figure figure_;
    std::vector<std::pair<QPointF, double>> loose_;
};

/// Draws the board for the window and for every export. Its only state is a cache of pixels.
class BoardPainter {
public:
    struct Options {
        bool hasRulers = true;
        /// An SVG or a PDF embeds the cells as an image if more pieces and marked cells than this are in
        /// sight.
        std::size_t mostVectorFigures = std::numeric_limits<std::size_t>::max();
    };

    BoardPainter() = default;
    explicit BoardPainter(Options options) : options_(options) {}

    /// The row and column numbers go above and left of the viewport's area.
    void paint(QPainter& painter, const Animation& animation, const Frame& frame,
               const PaintContext& context);

private:
    /// Returns false, with nothing painted, if the device is a bitmap or there are too many figures.
    bool paintAsVectors(QPainter& painter, const CellMap& cells, const Frame& frame,
                        const PaintContext& context) const;
    void paintAsPixels(QPainter& painter, const CellMap& cells, const Frame& frame,
                       const PaintContext& context);

    Options options_;
    PixelLayer layer_;
};

}  // namespace mazestep
