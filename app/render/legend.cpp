#include "render/legend.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazestep {
namespace {

constexpr double symbolSide = 22;
constexpr double symbolGap = 6;
constexpr double itemGap = 18;

}  // namespace

Legend::Legend(std::vector<LegendItem> items, const QFontMetricsF& metrics, double width)
    : items_(std::move(items)), rects_(items_.size()) {
    const double lineHeight = std::ceil(std::max(metrics.height(), symbolSide) + 4);
    for (std::size_t first = 0, end = 0; first < items_.size(); first = end) {
        double used = -itemGap;
        for (; end < items_.size(); ++end) {
            const LegendItem& item = items_[end];
            const double length =
                std::ceil(metrics.horizontalAdvance(item.text)) + (item.symbol ? symbolSide + symbolGap : 0);
            if (end > first && used + itemGap + length > width) break;
            rects_[end] = {used + itemGap, height_, length, lineHeight};
            used = rects_[end].right();
        }
        for (std::size_t index = first; index < end; ++index)
            rects_[index].translate(std::floor((width - used) / 2), 0);
        height_ += lineHeight;
    }
}

void Legend::paint(QPainter& painter, QPointF topLeft, const Theme& theme) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const LegendItem& item = items_[index];
        const QRectF rect = rects_[index].translated(topLeft);
        if (item.symbol)
            item.symbol(painter, {rect.left() + symbolSide / 2, rect.center().y()}, symbolSide * item.scale,
                        theme);
        painter.setPen(item.symbol ? theme.faintInk : theme.ink);
        painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, item.text);
    }
    painter.restore();
}

}  // namespace mazestep
