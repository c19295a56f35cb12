#include <vector>

#include "grid/grid_bits.hpp"
#include "judge/tilt/problem.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/phrase.hpp"

namespace mazestep {
namespace {

std::vector<Cell> pocketCells(const Grid& board) {
    const GridBits& bits = GridBits::of(board);
    std::vector<Word> unreached = bits.free;
    std::vector<std::size_t> pending;
    forEachBit(bits.holes, [&](std::size_t hole) { pending.push_back(hole); });
    while (!pending.empty()) {
        const std::size_t from = pending.back();
        pending.pop_back();
        for (const Heading heading : allHeadings) {
            const std::size_t next = from + indexStep(heading, bits.stride);
            if (!testBit(unreached.data(), next)) continue;
            clearBit(unreached.data(), next);
            pending.push_back(next);
        }
    }
    return bits.cellsOf(unreached);
}

}  // namespace

std::optional<BrokenGuarantee> brokenOnBoard(const Maze& maze) {
    const Grid& board = maze.grid;
    const GridBits& bits = GridBits::of(board);
    const std::vector<Cell> free = bits.cellsOf(bits.free);
    const std::vector<Cell> holes = bits.cellsOf(bits.holes);
    for (const Cell cell : free)
        if (isOnBorder(board, cell))
            return {{cell, Phrase::tr("the border must be wall, but for the one hole")}};
    for (const Cell hole : holes)
        if (!isOnBorder(board, hole)) return {{hole, Phrase::tr("the hole must be on the border")}};
    const Message oneHole = Phrase::tr("a board must have exactly one hole");
    if (holes.empty()) return BrokenGuarantee{.cause = oneHole, .lack = Phrase::tr("no hole yet")};
    if (holes.size() > 1) return {{holes[1], oneHole}};
    if (free.empty()) return {{std::nullopt, Phrase::tr("a board must have a free cell")}};
    if (const std::vector<Cell> pockets = pocketCells(board); !pockets.empty())
        return {{pockets.front(), Phrase::tr("every free cell must be joined to the hole")}};
    return std::nullopt;
}

Grid withoutPockets(const Grid& board) {
    return board.with(pocketCells(board), Tile::Wall);
}

}  // namespace mazestep
