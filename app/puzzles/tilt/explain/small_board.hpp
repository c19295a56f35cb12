#pragma once

#include <QImage>
#include <QPainter>
#include <span>
#include <vector>

#include "mazestep/maze.hpp"
#include "render/theme.hpp"

namespace mazestep {

/// Paints one board many times over, each time with other balls.
class SmallBoard {
public:
    SmallBoard(const Grid& board, const Theme& theme, bool isGreyed);

    /// Below this many pixels a side, a board is one flat colour and needs no balls.
    static constexpr double leastSide = 12;
    const QColor& flatColour() const { return flat_; }

    void paint(QPainter& painter, const QRectF& rect, std::span<const Cell> balls) const;

private:
    void paintPixels(QPainter& painter, const QRectF& rect, std::span<const Cell> balls) const;

    QColor floor_;
    QColor wall_;
    QColor hole_;
    QColor ball_;
    QColor flat_;
    std::vector<QRectF> wallRuns_;  ///< in cells, as are the holes
    std::vector<QRectF> holes_;
    QImage pixels_;  ///< one a cell
};

}  // namespace mazestep
