#pragma once

#include <QRectF>

#include "puzzles/tilt/explain/graph_layout.hpp"

namespace mazestep {

/// Which part of the search graph fills an area. Zooming out never squeezes the columns closer than fills the
/// width, since a search is far taller than it is wide.
class GraphCamera {
public:
    /// The layout must outlive the camera. `columns` may count some that have no node.
    GraphCamera(const GraphLayout& layout, double columns, const QRectF& area);

    const QRectF& area() const { return area_; }
    /// The longer side of a small board, in pixels.
    double unit() const { return aim_.unit; }
    double pitch() const;
    double leftOf(double column) const { return area_.center().x() + (column - aim_.column) * pitch(); }
    double yOf(const GraphLayout::Node& node) const;
    QRectF rectOf(const GraphLayout::Node& node) const;
    /// The node under the point, among those that are there after so many trials. It is null for none.
    const GraphLayout::Node* nodeAt(QPointF point, std::size_t trials) const;

    /// What a camera keeps when its area changes.
    struct Aim {
        double unit = 1;
        double column = 0;  ///< at the centre, as is `y`
        double y = 0;
        /// One column may be slid along its length, to bring a set's results level with the set.
        std::size_t slidColumn = 0;
        double slide = 0;
    };
    const Aim& aim() const { return aim_; }
    void setAim(Aim aim);
    /// Goes part of the way to another aim.
    void approach(const Aim& target, double share);

    /// Shows all that is there after so many trials.
    void fit(std::size_t trials);
    /// Shows the winning path, or its end if there is no room for all of it.
    void fitWidth();
    /// Shows a set and its last result together, at a size that can be read.
    void follow(const GraphLayout::Node& set, const GraphLayout::Node& result);
    /// Pans as little as brings the node well into view.
    void reveal(const GraphLayout::Node& node);
    void zoomAt(QPointF anchor, double factor);
    void panBy(QPointF offset);

private:
    double unitThatFitsWidth() const;
    double unitThatFits(GraphLayout::Extent extent) const;

    const GraphLayout* layout_;
    double columns_;
    QRectF area_;
    GraphLayout::Extent whole_;
    Aim aim_;
};

}  // namespace mazestep
