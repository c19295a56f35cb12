#pragma once

#include <cstddef>
#include <cstdint>

#include "mazestep/compass.hpp"
#include "tilt/budget.hpp"

namespace mazestep {

/// A cell's number in reading order.
using Spot = std::uint32_t;

inline Spot spotOf(const Grid& board, Cell cell) {
    return static_cast<Spot>(cell.row * board.width() + cell.column);
}

inline Cell cellOfSpot(const Grid& board, Spot spot) {
    return {static_cast<int>(spot) / board.width(), static_cast<int>(spot) % board.width()};
}

inline Spot spotCount(const Grid& board) {
    return static_cast<Spot>(board.height() * board.width());
}

/// Where each tilt takes a ball from each free cell.
class RollTable {
public:
    static constexpr Spot gone = ~Spot{0};

    RollTable(const Grid& board, Budget& budget);

    /// `gone` if a hole takes the ball.
    Spot after(Spot ball, Heading way) const { return ends_[slotOf(ball, way)]; }

private:
    static std::size_t slotOf(Spot ball, Heading way) { return ball * allHeadings.size() + indexOf(way); }

    Buffer<Spot> ends_;
};

}  // namespace mazestep
