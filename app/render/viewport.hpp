#pragma once

#include <QPointF>
#include <QRect>
#include <QRectF>
#include <QSize>
#include <algorithm>

#include "mazestep/maze.hpp"

namespace mazestep {

/// Where the board lies on a device. Cells that are large enough for detail sit on whole device pixels.
class Viewport {
public:
    /// Cells of fewer device pixels than this are drawn in flat colours.
    static constexpr int detailedCell = 8;

    Viewport() = default;
    /// Fits the whole board into the area. `ratio` is device pixels to a logical one.
    Viewport(QSize cells, const QRectF& area, double ratio);

    QSize cells() const { return cells_; }
    const QRectF& area() const { return area_; }
    double ratio() const { return ratio_; }
    double cellSize() const { return cell_; }
    bool isDetailed() const { return cell_ * ratio_ > detailedCell - 1e-6; }
    bool isFitted() const { return zoom_ <= fittingZoom(); }

    QPointF pointOf(double row, double column) const { return origin_ + QPointF(column, row) * cell_; }
    QPointF centreOf(Cell cell) const { return pointOf(cell.row + 0.5, cell.column + 0.5); }
    QRectF rectOf(Cell cell) const { return {pointOf(cell.row, cell.column), QSizeF(cell_, cell_)}; }
    /// The result may lie outside the board.
    Cell cellAt(QPointF point) const;
    /// The visible part of the board.
    QRectF visibleRect() const;
    /// The x of the result counts columns, and its y counts rows.
    QRect visibleCells() const;
    bool shows(Cell cell) const { return visibleCells().contains(cell.column, cell.row); }
    /// The cell size to draw a single mark for, which stays readable however small the cells are, and leaves
    /// room for other marks in a very large cell.
    double markSize() const;

    /// Keeps the centre, or stays fitted.
    void setArea(const QRectF& area, double ratio);
    void zoomAt(QPointF anchor, double factor);
    void panBy(QPointF offset);
    /// Pans as little as brings the cell or the point into view.
    void reveal(Cell cell) { reveal(centreOf(cell)); }
    void reveal(QPointF point);
    /// Like reveal(), but it turns the page: a cell that is out of sight goes to the middle.
    void centreIfLeaving(Cell cell);

private:
    double fittingZoom() const;
    void setZoom(double zoom);
    void settle();
    /// Lets the board lie anywhere, so long as part of it stays in sight.
    void keepInSight();

    QSize cells_{1, 1};
    QRectF area_;
    double ratio_ = 1;
    double zoom_ = 1;  ///< the cell size before rounding, so that small wheel steps add up
    double cell_ = 1;
    QPointF origin_;
    QPointF exactOrigin_;  ///< before rounding to pixels, so that zooming does not drift
};

}  // namespace mazestep
