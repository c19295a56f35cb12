#include "puzzles/robot/explain/growing_trail.hpp"

#include <algorithm>

#include "mazestep/compass.hpp"
#include "puzzles/robot/lanes.hpp"

namespace mazestep {

GrowingTrail::GrowingTrail(const FirstVisits& visits) {
    const auto add = [&](std::uint64_t step, QPointF offset) {
        const Cell cell = visits.stateAt(step).cell;
        corners_.push_back({.point = QPointF(cell.column + 0.5, cell.row + 0.5) + offset,
                            .step = static_cast<double>(step)});
    };
    add(0, laneOffset(visits.stateAt(1).heading));
    for (std::uint64_t step = 1; step <= visits.repeat(); ++step) {
        const Heading in = visits.stateAt(step).heading;
        const Heading out = visits.stateAt(step + 1).heading;
        if (turnsBetween(in, out) == 2) {
            add(step, laneOffset(in) + laneOffset(turnedRight(in)));
            add(step, laneOffset(out) + laneOffset(turnedRight(in)));
        } else if (in != out) {
            add(step, laneOffset(in) + laneOffset(out));
        } else if (step == visits.repeat()) {
            add(step, laneOffset(in));
        }
    }
    for (std::size_t leg = 0; leg + 1 < corners_.size(); ++leg) {
        const QRectF bounds =
            QRectF(corners_[leg].point, corners_[leg + 1].point).normalized().adjusted(-1, -1, 1, 1);
        if (leg % batchSize == 0) batchBounds_.push_back(bounds);
        batchBounds_.back() |= bounds;
    }
}

QLineF GrowingTrail::legWithin(std::size_t leg, double from, double to) const {
    const Corner& start = corners_[leg];
    const Corner& end = corners_[leg + 1];
    const QLineF whole(start.point, end.point);
    if (start.step >= from && end.step <= to) return whole;
    const auto at = [&](double step) {
        return whole.pointAt(std::clamp((step - start.step) / (end.step - start.step), 0.0, 1.0));
    };
    return {at(from), at(to)};
}

void GrowingTrail::paint(QPainter& painter, const Viewport& viewport, double from, double to,
                         const QPen& pen) const {
    if (from >= to) return;
    const auto indexAt = [&](auto corner) { return static_cast<std::size_t>(corner - corners_.begin()); };
    const std::size_t first =
        std::max<std::size_t>(indexAt(std::ranges::lower_bound(corners_, from, {}, &Corner::step)), 1) - 1;
    const std::size_t end = indexAt(std::ranges::lower_bound(corners_, to, {}, &Corner::step));
    const QRectF sight = viewport.visibleCells();
    std::vector<std::size_t> batches;
    for (std::size_t batch = first / batchSize; batch * batchSize < end; ++batch)
        if (batchBounds_[batch].intersects(sight)) batches.push_back(batch);

    // Past this many legs they only make a texture, which a sample of them makes as well.
    constexpr std::size_t mostLegs = 16'000;
    const std::size_t stride = viewport.isDetailed() ? 1 : 1 + batches.size() * batchSize / mostLegs;
    const QRectF reach = sight.adjusted(-1, -1, 1, 1);
    const auto onDevice = [&](QPointF point) {
        return viewport.pointOf(std::clamp(point.y(), reach.top(), reach.bottom()),
                                std::clamp(point.x(), reach.left(), reach.right()));
    };
    std::vector<QLineF> lines;
    for (const std::size_t batch : batches) {
        for (std::size_t leg = std::max(first, batch * batchSize);
             leg < std::min(end, (batch + 1) * batchSize); ++leg) {
            if (leg % stride != 0) continue;
            const QLineF line = legWithin(leg, from, to);
            if (QRectF(line.p1(), line.p2()).normalized().adjusted(-0.1, -0.1, 0.1, 0.1).intersects(sight))
                lines.emplace_back(onDevice(line.p1()), onDevice(line.p2()));
        }
    }
    painter.save();
    painter.setClipRect(viewport.visibleRect(), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(pen);
    painter.drawLines(lines.data(), static_cast<int>(lines.size()));
    painter.restore();
}

}  // namespace mazestep
