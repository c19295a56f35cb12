#pragma once

#include <QImage>
#include <QPainter>
#include <QRect>
#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

#include "render/cell_map.hpp"
#include "render/legend.hpp"
#include "render/theme.hpp"
#include "render/viewport.hpp"

namespace mazestep {

/// The visible cells and pieces as one image. QPainter needs microseconds for a figure, and there can be
/// 200,000; so each distinct figure is painted once, and copied from then on.
class PixelLayer {
public:
    /// Starts a new frame by drawing its cells.
    void drawCells(const CellMap& map, const Viewport& viewport, const Theme& theme);
    /// Sets the figure that drawPiece copies, for a cell of side `size`. A tiny one becomes a flat colour.
    void setPiece(double size, const Figure& figure, const QColor& flatColour);
    bool piecesAreFlat() const { return piecesAreFlat_; }
    void drawPiece(QPointF centre);
    /// Gives a whole cell the flat colour. Dots of a pixel or two would form moiré, and blending them is
    /// slow.
    void tint(Cell cell) {
        const auto row = static_cast<std::size_t>(cell.row - firstCell_.row);
        const auto column = static_cast<std::size_t>(cell.column - firstCell_.column);
        if (row >= rowSpans_.size() || column >= columnSpans_.size()) return;
        const auto [top, bottom] = rowSpans_[row];
        const auto [left, right] = columnSpans_[column];
        const QRgb colour = flatPiece_;
        // Loops of one or two turns would be mispredicted, and such a cell has no pixels but its corners.
        if (areCellsTiny_)
            line(top)[left] = line(top)[right] = line(bottom)[left] = line(bottom)[right] = colour;
        else
            for (int y = top; y <= bottom; ++y) std::fill(line(y) + left, line(y) + right + 1, colour);
    }
    void finish(QPainter& painter) const;

private:
    /// The first and the last pixel of a cell along one axis.
    using Span = std::pair<int, int>;

    void copyCells(const CellMap& map);
    void sampleCells(const CellMap& map);
    void findSpans();
    const QRgb* pixelsOf(CellAppearance appearance);
    QRgb* line(int y) { return pixels_.data() + static_cast<std::size_t>(y) * bounds_.width(); }

    Viewport viewport_;
    const Theme* theme_ = nullptr;
    const CellStyle* style_ = nullptr;
    QRect bounds_;  ///< in device pixels
    std::vector<QRgb> pixels_;
    std::unordered_map<int, QImage> cellImages_;
    std::vector<QRgb> piece_;  ///< not a QImage, whose accessors cost more than drawing a small piece
    int pieceSide_ = 0;
    bool piecesAreFlat_ = false;
    QRgb flatPiece_ = 0;
    Cell firstCell_;
    std::vector<Span> rowSpans_;  ///< of the visible cells, from `firstCell_` on
    std::vector<Span> columnSpans_;
    bool areCellsTiny_ = false;
};

}  // namespace mazestep
