#include "explain/roll_table.hpp"

namespace mazestep {

RollTable::RollTable(const Grid& board, Budget& budget)
    : ends_(spotCount(board) * allHeadings.size(), budget) {
    Pacer pacer(budget);
    // A ball ends where the one on the next cell does, so each line is filled from its far end.
    const auto fill = [&](Spot spot, Heading way) {
        const Cell next = ahead(cellOfSpot(board, spot), way);
        const Tile tile = board.at(next);
        Spot end = tile == Tile::Hole ? gone : spot;
        if (tile == Tile::Free) end = after(spotOf(board, next), way);
        ends_[slotOf(spot, way)] = end;
    };
    const Spot count = spotCount(board);
    for (Spot spot = 0; spot < count; ++spot) {
        pacer.spend(1);
        for (const Heading way : {Heading::North, Heading::West}) fill(spot, way);
        for (const Heading way : {Heading::South, Heading::East}) fill(count - 1 - spot, way);
    }
}

}  // namespace mazestep
