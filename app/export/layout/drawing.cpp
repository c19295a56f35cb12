#include "export/layout/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

namespace mazestep {
namespace {

/// Offsets are whole, so that cells stay on whole pixels.
double alignedOffset(double slack, Qt::Alignment alignment, Qt::Orientation orientation) {
    const bool isAcross = orientation == Qt::Horizontal;
    if (alignment.testFlag(isAcross ? Qt::AlignHCenter : Qt::AlignVCenter)) return std::floor(slack / 2);
    return alignment.testFlag(isAcross ? Qt::AlignRight : Qt::AlignBottom) ? std::floor(slack) : 0;
}

Drawing linedUp(std::vector<Drawing> drawings, double gap, Qt::Alignment alignment,
                Qt::Orientation orientation) {
    std::erase_if(drawings, [](const Drawing& drawing) { return drawing.size.isEmpty(); });
    const bool isRow = orientation == Qt::Horizontal;
    const auto asRow = [isRow](QSizeF size) { return isRow ? size : size.transposed(); };
    double breadth = 0;
    for (const Drawing& drawing : drawings)
        breadth = std::max(breadth, std::ceil(asRow(drawing.size).height()));

    std::vector<QPointF> places;
    double length = 0;
    for (const Drawing& drawing : drawings) {
        if (!places.empty()) length += gap;
        const QSizeF size = asRow(drawing.size);
        const QPointF place(
            length, alignedOffset(breadth - size.height(), alignment, isRow ? Qt::Vertical : Qt::Horizontal));
        places.push_back(isRow ? place : place.transposed());
        length += std::ceil(size.width());
    }
    return {asRow({length, breadth}),
            [drawings = std::move(drawings), places = std::move(places)](QPainter& painter) {
                for (std::size_t index = 0; index < drawings.size(); ++index)
                    drawings[index].paintAt(painter, places[index]);
            }};
}

Drawing placedIn(QSizeF size, Drawing drawing, QPointF place) {
    return {size,
            [drawing = std::move(drawing), place](QPainter& painter) { drawing.paintAt(painter, place); }};
}

}  // namespace

void Drawing::paintAt(QPainter& painter, QPointF topLeft) const {
    if (!paint) return;
    painter.save();
    painter.translate(topLeft);
    paint(painter);
    painter.restore();
}

Drawing stacked(std::vector<Drawing> drawings, double gap, Qt::Alignment alignment) {
    return linedUp(std::move(drawings), gap, alignment, Qt::Vertical);
}

Drawing sideBySide(std::vector<Drawing> drawings, double gap, Qt::Alignment alignment) {
    return linedUp(std::move(drawings), gap, alignment, Qt::Horizontal);
}

Drawing padded(Drawing drawing, const QMarginsF& margins) {
    const QSizeF size = drawing.size.grownBy(margins);
    return placedIn(size, std::move(drawing), {margins.left(), margins.top()});
}

Drawing boxed(Drawing drawing, QSizeF least, Qt::Alignment alignment) {
    const QSizeF size = drawing.size.expandedTo(least);
    const QPointF place(alignedOffset(size.width() - drawing.width(), alignment, Qt::Horizontal),
                        alignedOffset(size.height() - drawing.height(), alignment, Qt::Vertical));
    return placedIn(size, std::move(drawing), place);
}

Drawing filled(Drawing drawing, const QColor& colour) {
    const QSizeF size(std::ceil(drawing.width()), std::ceil(drawing.height()));
    return {size, [drawing = std::move(drawing), size, colour](QPainter& painter) {
                painter.fillRect(QRectF({}, size), colour);
                drawing.paintAt(painter, {});
            }};
}

QImage imageOf(const Drawing& drawing, int ratio, bool isTransparent) {
    QImage image(drawing.size.toSize() * ratio,
                 isTransparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(isTransparent ? Qt::transparent : Qt::white);
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    drawing.paintAt(painter, {});
    painter.end();
    image.setDevicePixelRatio(1);
    return image;
}

}  // namespace mazestep
