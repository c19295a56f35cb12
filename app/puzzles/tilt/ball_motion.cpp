#include "puzzles/tilt/ball_motion.hpp"

#include <cmath>

#include "render/board_painter.hpp"

namespace mazestep {

template <typename Visit>
void BallMotion::forEachNearby(const Visit& visit) const {
    constexpr std::size_t mostDrawn = 250'000;
    const std::span<const Cell> from = starts();
    const std::span<const Cell> to = isRolling() ? roll_.balls->to : from;
    const QRect cells = context_.viewport.visibleCells();
    const int reach = isRolling() ? roll_.longest : 0;
    const auto indexOfRow = [&](int row) {
        return static_cast<std::size_t>(std::ranges::lower_bound(from, Cell{row, 0}) - from.begin());
    };
    const std::size_t first = indexOfRow(cells.top() - reach);
    const std::size_t end = indexOfRow(cells.bottom() + reach + 1);
    const double visibleShare = static_cast<double>(cells.width()) / context_.viewport.cells().width();
    const auto visible = static_cast<std::size_t>(static_cast<double>(end - first) * visibleShare);
    const std::size_t stride = context_.viewport.isDetailed() ? 1 : 1 + visible / mostDrawn;
    for (std::size_t index = first; index < end; index += stride)
        if (from[index].column + reach >= cells.left() && from[index].column - reach <= cells.right())
            visit(from[index], to[index]);
}

void BallMotion::addTo(Pieces& pieces) const {
    if (pieces.areFlat()) {
        // At this size a ball moves by whole cells, which takes no branch and no fraction.
        const auto rolled = static_cast<int>(std::lround(travelled_));
        const CellMap::Level& codes = cells_.levels()[0];
        forEachNearby([&](Cell from, Cell to) {
            const Cell now{from.row + std::clamp(to.row - from.row, -rolled, rolled),
                           from.column + std::clamp(to.column - from.column, -rolled, rolled)};
            if (codes.row(now.row)[now.column] != holeCode) pieces.tint(now);
        });
        return;
    }
    const double margin = context_.viewport.cellSize() / 4;
    const QRectF area = context_.viewport.area().adjusted(-margin, -margin, margin, margin);
    Cell lastRested{-1, -1};
    forEachNearby([&](Cell from, Cell to) {
        // Balls that have piled up are drawn once.
        if (to == lastRested && hasArrived(from, to)) return;
        const auto [at, scale] = between(from, to);
        if (scale >= 1 && hasArrived(from, to)) lastRested = to;
        if (scale > 0 && at.x() > area.left() && at.x() < area.right() && at.y() > area.top() &&
            at.y() < area.bottom())
            pieces.add(at, scale);
    });
}

}  // namespace mazestep
