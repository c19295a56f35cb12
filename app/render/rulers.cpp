#include "render/rulers.hpp"

#include <cmath>

namespace mazestep {
namespace {

constexpr double rulerGap = 7;

/// Visits the 1-based numbers from `first` to `last` that are round and at least `spacing` cells apart.
template <typename Visit>
void forEachLabel(int first, int last, double spacing, const Visit& visit) {
    std::int64_t stride = 1;
    for (int notch = 0; static_cast<double>(stride) < spacing && stride <= last; ++notch)
        stride = notch % 3 == 1 ? stride * 5 / 2 : stride * 2;  // 1, 2, 5, 10
    if (first == 1 && stride > 1 && static_cast<double>(stride - 1) >= 0.7 * spacing) visit(1);
    for (std::int64_t number = (first + stride - 1) / stride * stride; number <= last; number += stride)
        visit(static_cast<int>(number));
}

}  // namespace

QMarginsF rulerMargins(const QFontMetricsF& metrics, QSize cells) {
    constexpr double edge = 12;
    return {std::ceil(metrics.horizontalAdvance(QString::number(cells.height())) + rulerGap + edge),
            std::ceil(metrics.height() + rulerGap + edge / 2), 2 * edge, 1.5 * edge};
}

void paintRulers(QPainter& painter, const Viewport& viewport, const Theme& theme) {
    const QFontMetricsF metrics(painter.font());
    const QRect cells = viewport.visibleCells();
    const QRectF board = viewport.visibleRect();
    const double widest = metrics.horizontalAdvance(QString::number(cells.right() + 1));
    painter.setPen(theme.faintInk);
    forEachLabel(
        cells.left() + 1, cells.right() + 1, (1.3 * widest + 6) / viewport.cellSize(), [&](int column) {
            const QString label = QString::number(column);
            const double x = viewport.centreOf({0, column - 1}).x();
            if (x >= board.left() && x <= board.right())
                painter.drawText(
                    QPointF(x - metrics.horizontalAdvance(label) / 2, board.top() - rulerGap - 1), label);
        });
    forEachLabel(cells.top() + 1, cells.bottom() + 1, 1.05 * metrics.height() / viewport.cellSize(),
                 [&](int row) {
                     const QString label = QString::number(row);
                     const double y = viewport.centreOf({row - 1, 0}).y();
                     if (y >= board.top() && y <= board.bottom())
                         painter.drawText(QPointF(board.left() - rulerGap - metrics.horizontalAdvance(label),
                                                  y + metrics.capHeight() / 2),
                                          label);
                 });
}

}  // namespace mazestep
