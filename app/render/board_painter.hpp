#pragma once

#include <QPainter>
#include <cstddef>
#include <limits>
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
    std::size_t countLoose() const { return loose_.size(); }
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
    struct Options {
        bool hasRulers = true;
        /// An SVG or a PDF embeds the cells as an image if more pieces and marked cells than this are in
        /// sight.
        std::size_t mostVectorFigures = std::numeric_limits<std::size_t>::max();
    };

    BoardPainter() = default;
    explicit BoardPainter(Options options) : options_(options) {}

    /// The row and column numbers go above and left of the viewport's area.
    void paint(QPainter& painter, const Run& run, const Frame& frame, const Stage& stage);

private:
    /// Returns false, with nothing painted, if the device or the board calls for pixels.
    bool paintAsVectors(QPainter& painter, const CellMap& cells, const Frame& frame,
                        const Stage& stage) const;
    void paintAsPixels(QPainter& painter, const CellMap& cells, const Frame& frame, const Stage& stage);

    Options options_;
    PixelLayer layer_;
};

}  // namespace mazestep
