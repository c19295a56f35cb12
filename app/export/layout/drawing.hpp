// Every export is put together from small drawings, so that one layout serves pixels, SVG and PDF.
#pragma once

#include <QImage>
#include <QMarginsF>
#include <QPainter>
#include <QSizeF>
#include <functional>
#include <vector>

namespace mazestep {

/// Its size is in logical pixels. It owns all that it shows.
struct Drawing {
    QSizeF size{0, 0};
    std::function<void(QPainter&)> paint;  ///< from the origin; may be empty

    double width() const { return size.width(); }
    double height() const { return size.height(); }
    void paintAt(QPainter& painter, QPointF topLeft) const;
};

/// These two leave out empty drawings, with their gaps.
Drawing stacked(std::vector<Drawing> drawings, double gap = 0, Qt::Alignment alignment = Qt::AlignHCenter);
Drawing sideBySide(std::vector<Drawing> drawings, double gap = 0, Qt::Alignment alignment = Qt::AlignTop);

Drawing padded(Drawing drawing, const QMarginsF& margins);
/// The result has at least this size.
Drawing boxed(Drawing drawing, QSizeF least, Qt::Alignment alignment = Qt::AlignHCenter | Qt::AlignTop);
Drawing filled(Drawing drawing, const QColor& colour);

/// `ratio` is image pixels to a logical one. Throws std::bad_alloc.
QImage imageOf(const Drawing& drawing, int ratio, bool isTransparent);

}  // namespace mazestep
