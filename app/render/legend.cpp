#include "render/legend.hpp"

#include <cmath>

#include "mazestep/output.hpp"
#include "mazestep/printable.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

constexpr double symbolSide = 22;
constexpr double symbolGap = 6;
constexpr double itemGap = 18;
constexpr std::size_t longestAnswer = 24;

auto cellSymbol(CellLook look) {
    return [look](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintCell(painter, rect, look, theme);
    };
}

auto laneSymbol(Lane lane) {
    return [lane](QPainter& painter, const QRectF& rect, const Theme& theme) {
        const bool isCycle = lane == Lane::Cycle;
        QPen pen(isCycle ? theme.cycle : theme.tail, isCycle ? 4 : 3, Qt::SolidLine, Qt::FlatCap);
        if (!isCycle) pen.setDashPattern({1.7, 1.1});
        painter.setPen(pen);
        painter.drawLine(QPointF(rect.left(), rect.center().y()), QPointF(rect.right(), rect.center().y()));
    };
}

auto ghostSymbol(bool isClaim) {
    return [isClaim](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintGhost(painter, rect.center(), rect.width(), Heading::East, isClaim, theme);
    };
}

auto markSymbol(void (*paintMark)(QPainter&, QPointF, double, const Theme&)) {
    return [paintMark](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintMark(painter, rect.center(), 1.7 * rect.width(), theme);
    };
}

auto ballSymbol(QColor Theme::* colour) {
    return [colour](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintBall(painter, rect.center(), 1.3 * rect.width(), theme.*colour, theme);
    };
}

}  // namespace

Legend::Legend(const Scene& scene, const QFontMetricsF& metrics, double width) {
    if (scene.spec.kind == Kind::Robot)
        addRobotItems(scene);
    else
        addTiltItems(scene);
    layOut(metrics, width);
}

void Legend::addRobotItems(const Scene& scene) {
    add(Text::tr("robot"), [](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintRobot(painter, rect.center(), 1.2 * rect.width(), 1, theme);
    });
    add(Text::tr("start"), markSymbol(paintStart));
    if (scene.answer) {
        add(Text::tr("tail"), laneSymbol(Lane::Tail));
        add(Text::tr("cycle"), laneSymbol(Lane::Cycle));
        add(Text::tr("cycle entry"), markSymbol(paintEntry));
        add(fill(Text::tr("after L moves: %1"), answerText(*scene.answer)), ghostSymbol(false));
    }
    if (scene.claimed) add(fill(Text::tr("yours: %1"), answerText(*scene.claimed)), ghostSymbol(true));
}

void Legend::addTiltItems(const Scene& scene) {
    add(Text::tr("possible ball"), ballSymbol(&Theme::cycle));
    add(Text::tr("hole"), cellSymbol({holeCode}));
    if (!scene.followedPath.empty()) add(Text::tr("followed ball"), ballSymbol(&Theme::tail));
    if (scene.stuckCount > 0) add(Text::tr("never drains"), cellSymbol({stuckCode}));
    if (scene.undrainedCount > 0)
        add(Text::tr("start that yours fails to drain"), cellSymbol({undrainedCode}));
    if (scene.spec.claim.empty()) return;
    add(fill(Text::tr("yours: %1"), printable(scene.spec.claim, longestAnswer)), {});
    if (scene.spec.solution)
        add(fill(Text::tr("shortest: %1"), printable(answerText(*scene.spec.solution), longestAnswer)), {});
}

void Legend::layOut(const QFontMetricsF& metrics, double width) {
    const double lineHeight = std::ceil(std::max(metrics.height(), symbolSide) + 4);
    for (std::size_t first = 0, end = 0; first < items_.size(); first = end) {
        double used = -itemGap;
        for (; end < items_.size(); ++end) {
            Item& item = items_[end];
            const double length =
                std::ceil(metrics.horizontalAdvance(item.text)) + (item.symbol ? symbolSide + symbolGap : 0);
            if (end > first && used + itemGap + length > width) break;
            item.rect = {used + itemGap, height_, length, lineHeight};
            used = item.rect.right();
        }
        for (std::size_t index = first; index < end; ++index)
            items_[index].rect.translate(std::floor((width - used) / 2), 0);
        height_ += lineHeight;
    }
}

void Legend::paint(QPainter& painter, QPointF topLeft, const Theme& theme) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Item& item : items_) {
        const QRectF rect = item.rect.translated(topLeft);
        if (item.symbol)
            item.symbol(painter, {rect.left(), rect.center().y() - symbolSide / 2, symbolSide, symbolSide},
                        theme);
        painter.setPen(item.symbol ? theme.faintInk : theme.ink);
        painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, item.text);
    }
    painter.restore();
}

}  // namespace mazestep
