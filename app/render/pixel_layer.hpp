#pragma once

#include <QImage>
#include <QPainter>
#include <QRect>
#include <unordered_map>
#include <vector>

#include "render/cell_map.hpp"
#include "render/theme.hpp"
#include "render/viewport.hpp"

namespace mazestep {

/// The visible cells and balls as one image. QPainter needs microseconds for a figure, and there can be
/// 200,000; so each distinct figure is painted once, and copied from then on.
class PixelLayer {
public:
    /// Starts a frame.
    void drawCells(const CellMap& map, const Viewport& viewport, const Theme& theme);
    /// Sets the cell size that the balls are drawn for.
    void sizeBalls(double size);
    void drawBall(QPointF centre) { ballsAreFlat_ ? drawFlatBall(centre) : drawRoundBall(centre); }
    void finish(QPainter& painter) const;

private:
    void copyCells(const CellMap& map);
    void sampleCells(const CellMap& map);
    void drawFlatBall(QPointF centre);
    void drawRoundBall(QPointF centre);
    const QRgb* pixelsOf(CellLook look);
    QRgb* line(int y) { return pixels_.data() + static_cast<std::size_t>(y) * bounds_.width(); }

    Viewport viewport_;
    const Theme* theme_ = nullptr;
    QRect bounds_;  ///< in device pixels
    std::vector<QRgb> pixels_;
    std::unordered_map<int, QImage> cellImages_;
    std::vector<QRgb> ball_;  ///< not a QImage, whose accessors cost more than drawing a small ball
    int ballSide_ = 0;
    bool ballsAreFlat_ = false;
    QRgb flatBall_ = 0;
};

}  // namespace mazestep
