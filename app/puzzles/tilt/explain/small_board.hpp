#pragma once

#include <QImage>
#include <QPainter>
#include <span>
#include <vector>

#include "mazestep/maze.hpp"
#include "render/theme.hpp"

namespace mazestep {

/// Paints one board many times over at one size, each time with other balls.
class SmallBoard {
public:
    /// `side` is the longer one, in pixels.
    SmallBoard(const Grid& board, double side, const Theme& theme, bool isGreyed);

    /// A board that is too small to show anything is better drawn in flatColour().
    bool isLegible() const;
    const QColor& flatColour() const { return flat_; }

    void paint(QPainter& painter, QPointF topLeft, std::span<const Cell> balls);

private:
    /// These two paint in pixels from the origin.
    void paintBackdrop(QPainter& painter) const;
    void paintBallAt(QPainter& painter, Cell cell) const;
    void paintPixels(QPainter& painter, QPointF topLeft, std::span<const Cell> balls) const;
    void paintCopies(QPainter& painter, QPointF topLeft, std::span<const Cell> balls);

    double cell_;
    QSizeF size_;
    QColor floor_;
    QColor wall_;
    QColor hole_;
    QColor ball_;
    QColor flat_;
    std::vector<QRectF> wallRuns_;  ///< in cells, as are the holes
    std::vector<QRectF> holes_;
    QImage pixels_;  ///< one a cell
    QImage backdropImage_;
    QImage ballImage_;
};

}  // namespace mazestep
