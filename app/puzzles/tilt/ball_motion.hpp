#pragma once

#include <algorithm>

#include "mazestep/replay.hpp"
#include "render/animation.hpp"

namespace mazestep {

/// One tilt of a replay, with the length of its longest roll and the number of balls that drop.
struct Roll {
    Roll(const Grid& board, std::shared_ptr<const TiltStep> step) : balls(std::move(step)) {
        for (std::size_t ball = 0; ball < balls->from.size(); ++ball) {
            longest = std::max(longest, rollLength(balls->from[ball], balls->to[ball]));
            dropped += board.at(balls->to[ball]) == Tile::Hole ? 1 : 0;
        }
    }

    std::shared_ptr<const TiltStep> balls;
    int longest = 0;  ///< in cells
    std::size_t dropped = 0;
};

/// Where the balls are in mid-tilt. All roll at one speed, so they pile up at walls and sink in turn.
class BallMotion {
public:
    struct Ball {
        QPointF centre;
        double scale = 1;  ///< below 1 as it sinks
    };

    BallMotion(const Roll& roll, const CellMap& cells, const PaintContext& context)
        : roll_(roll), cells_(cells), context_(context) {
        const double eased = context.progress * context.progress * (3 - 2 * context.progress);
        travelled_ = eased * (roll.longest + sinking);
    }

    /// Returns the cell size to draw balls for. On a large board, the fewer the balls, the larger they are
    /// drawn.
    double ballSize() const {
        const std::size_t balls = starts().size();
        return std::max(context_.viewport.cellSize(), balls <= 8      ? 30.0
                                                      : balls <= 40   ? 18.0
                                                      : balls <= 3000 ? 10.0
                                                                      : 2.0);
    }

    Ball between(Cell from, Cell to) const {
        const int down = to.row - from.row;
        const int across = to.column - from.column;
        const double distance = rollLength(from, to);
        if (travelled_ < distance) {
            const double share = travelled_ / distance;
            return {
                context_.viewport.pointOf(from.row + 0.5 + down * share, from.column + 0.5 + across * share)};
        }
        const bool sinks = roll_.dropped > 0 && cells_.levels()[0].row(to.row)[to.column] == holeCode;
        return {context_.viewport.centreOf(to),
                sinks ? std::max(0.0, 1 - (travelled_ - distance) / sinking) : 1};
    }

    /// The figure must have been set for ballSize().
    void addTo(Pieces& pieces) const;

private:
    static constexpr double sinking = 1.2;  ///< in cells of travel

    /// Visits where each ball starts and ends, leaving out most of those that are never in sight.
    template <typename Visit>
    void forEachNearby(const Visit& visit) const;
    bool hasArrived(Cell from, Cell to) const { return travelled_ >= rollLength(from, to); }
    bool isRolling() const { return context_.progress < 1 && !roll_.balls->from.empty(); }
    const std::vector<Cell>& starts() const { return isRolling() ? roll_.balls->from : roll_.balls->left; }

    const Roll& roll_;
    const CellMap& cells_;
    const PaintContext& context_;
    double travelled_ = 0;
};

}  // namespace mazestep
