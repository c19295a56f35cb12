#include "render/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace mazestep {
namespace {

constexpr double largestFittedCell = 320;
constexpr double largestCell = 320;

}  // namespace

Viewport::Viewport(QSize cells, const QRectF& area, double ratio)
    : cells_(cells), area_(area), ratio_(ratio) {
    setZoom(0);
    settle();
}

double Viewport::fittingZoom() const {
    return std::min({std::max(area_.width(), 1.0) / cells_.width(),
                     std::max(area_.height(), 1.0) / cells_.height(), largestFittedCell});
}

void Viewport::setZoom(double zoom) {
    zoom_ = std::clamp(zoom, fittingZoom(), largestCell);
    cell_ = zoom_ * ratio_ >= detailedCell ? std::floor(zoom_ * ratio_) / ratio_ : zoom_;
}

/// Centres a side that fits, and keeps one that does not from leaving a gap.
void Viewport::settle() {
    const auto along = [this](double origin, double start, double room, int count) {
        const double slack = room - count * cell_;
        const double settled = slack >= 0 ? start + slack / 2 : std::clamp(origin, start + slack, start);
        return std::round(settled * ratio_) / ratio_;
    };
    origin_ = {along(origin_.x(), area_.left(), area_.width(), cells_.width()),
               along(origin_.y(), area_.top(), area_.height(), cells_.height())};
    exactOrigin_ = origin_;
}

void Viewport::keepInSight() {
    if (isFitted()) {
        settle();
        return;
    }
    const auto along = [this](double origin, double start, double room, int count) {
        const double kept = std::min({count * cell_, room / 4, cell_ + 40});
        return std::clamp(origin, start + kept - count * cell_,
                          std::max(start + room - kept, start + kept - count * cell_));
    };
    exactOrigin_ = {along(exactOrigin_.x(), area_.left(), area_.width(), cells_.width()),
                    along(exactOrigin_.y(), area_.top(), area_.height(), cells_.height())};
    origin_ = {std::round(exactOrigin_.x() * ratio_) / ratio_,
               std::round(exactOrigin_.y() * ratio_) / ratio_};
}

Cell Viewport::cellAt(QPointF point) const {
    const auto index = [this](double offset, int count) {
        return static_cast<int>(std::clamp<double>(std::floor(offset / cell_), -1, count));
    };
    return {index(point.y() - origin_.y(), cells_.height()), index(point.x() - origin_.x(), cells_.width())};
}

QRectF Viewport::visibleRect() const {
    const QSizeF size = (QSizeF(cells_) * cell_).expandedTo(QSizeF(1, 1));
    return QRectF(origin_, size).intersected(area_);
}

QRect Viewport::visibleCells() const {
    const Cell first = cellAt(area_.topLeft());
    const Cell last = cellAt(area_.bottomRight());
    return QRect(QPoint(first.column, first.row), QPoint(last.column, last.row))
        .intersected(QRect(QPoint(), cells_));
}

void Viewport::setArea(const QRectF& area, double ratio) {
    const bool wasFitted = isFitted();
    exactOrigin_ += area.center() - area_.center();
    area_ = area;
    ratio_ = ratio;
    setZoom(wasFitted ? 0 : zoom_);
    keepInSight();
}

void Viewport::zoomAt(QPointF anchor, double factor) {
    const QPointF inCells = (anchor - exactOrigin_) / cell_;
    setZoom(zoom_ * factor);
    exactOrigin_ = anchor - inCells * cell_;
    keepInSight();
}

void Viewport::panBy(QPointF offset) {
    exactOrigin_ += offset;
    keepInSight();
}

void Viewport::centreIfLeaving(Cell cell) {
    if (area_.contains(rectOf(cell))) return;
    exactOrigin_ += area_.center() - centreOf(cell);
    origin_ = exactOrigin_;
    settle();
}

double Viewport::markSize() const {
    return std::max(std::min(cell_, std::lerp(cell_, 88.0, 0.45)), 26.0);
}

void Viewport::reveal(QPointF point) {
    if (isFitted()) return;
    const double margin = std::min({cell_ + 24, area_.width() / 3, area_.height() / 3});
    const QRectF inner = area_.adjusted(margin, margin, -margin, -margin);
    if (!inner.isValid()) return;
    panBy(QPointF(std::clamp(point.x(), inner.left(), inner.right()),
                  std::clamp(point.y(), inner.top(), inner.bottom())) -
          point);
}

}  // namespace mazestep
