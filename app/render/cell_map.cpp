#include "render/cell_map.hpp"

#include <algorithm>

#include "mazestep/compass.hpp"

namespace mazestep {
namespace {

CellMap::Level tilesOf(const Grid& grid) {
    CellMap::Level level{grid.height(), grid.width(), {}};
    level.bytes.resize(static_cast<std::size_t>(level.height) * level.width);
    CellCode* out = level.bytes.data();
    std::vector<Tile> tiles(grid.width());
    for (int row = 0; row < level.height; ++row) {
        grid.copyRow(row, tiles);
        for (const Tile tile : tiles)
            *out++ = tile == Tile::Free ? 0 : tile == Tile::Wall ? wallCode : holeCode;
    }
    return level;
}

CellMap::Level halved(const CellMap::Level& level, bool holdsCodes) {
    std::array<Shade, 256> shades;
    for (std::size_t byte = 0; byte < shades.size(); ++byte)
        shades[byte] =
            holdsCodes ? Shade::ofCell(static_cast<CellCode>(byte)) : Shade{static_cast<std::uint8_t>(byte)};
    CellMap::Level half{(level.height + 1) / 2, (level.width + 1) / 2, {}};
    half.bytes.resize(static_cast<std::size_t>(half.height) * half.width);
    std::uint8_t* out = half.bytes.data();
    for (int row = 0; row < level.height; row += 2) {
        const std::uint8_t* upper = level.row(row);
        const std::uint8_t* lower = level.row(std::min(row + 1, level.height - 1));
        for (int left = 0; left < level.width; left += 2) {
            const int right = std::min(left + 1, level.width - 1);
            const Shade a = shades[upper[left]];
            const Shade b = shades[upper[right]];
            const Shade c = shades[lower[left]];
            const Shade d = shades[lower[right]];
            const Shade strongest{std::max(std::max(a.bits, b.bits), std::max(c.bits, d.bits))};
            *out++ = Shade::of(strongest.accent(), (a.wall() + b.wall() + c.wall() + d.wall() + 2) / 4).bits;
        }
    }
    return half;
}

}  // namespace

Shade Shade::ofCell(CellCode code) {
    if (code == wallCode) return of(Accent::None, allWall);
    if (code == holeCode) return of(Accent::Hole, 0);
    if (code == stuckCode || code == undrainedCode) return of(Accent::Fault, 0);
    Lane strongest = Lane::None;
    for (const Heading heading : allHeadings) strongest = std::max(strongest, laneIn(code, heading));
    return of(static_cast<Accent>(strongest), 0);
}

CellMap::CellMap(const Grid& grid, const RobotWalk* walk, std::span<const Cell> marked, CellCode mark)
    : hasLanes_(walk != nullptr) {
    constexpr int smallestLevel = 64;
    levels_.push_back(tilesOf(grid));
    if (walk != nullptr) addLanes(*walk);
    for (const Cell cell : marked) codeAt(cell) = mark;
    while (std::max(levels_.back().height, levels_.back().width) > smallestLevel)
        levels_.push_back(halved(levels_.back(), levels_.size() == 1));
}

CellCode& CellMap::codeAt(Cell cell) {
    return levels_[0].bytes[static_cast<std::size_t>(cell.row) * levels_[0].width + cell.column];
}

void CellMap::addLanes(const RobotWalk& walk) {
    const auto lay = [&](std::uint64_t from, std::uint64_t moves, Lane lane) {
        walk.forEachLeg(from, moves, [&](const Leg& leg) {
            for (int move = 1; move <= leg.moves; ++move)
                codeAt(ahead(leg.from, leg.heading, move)) |= laneCode(lane, leg.heading);
        });
    };
    // The tail's last move is also the cycle's last, and is drawn as the cycle's.
    if (walk.tail() > 1) lay(0, walk.tail() - 1, Lane::Tail);
    lay(walk.tail(), walk.period(), Lane::Cycle);
}

CellLook CellMap::lookAt(Cell cell) const {
    const Level& cells = levels_[0];
    CellLook look{cells.row(cell.row)[cell.column], 0};
    if (!hasLanes_ || look.code == wallCode) return look;
    for (const Heading heading : allHeadings) {
        const Cell next = ahead(cell, heading);
        if (next.row >= 0 && next.column >= 0 && next.row < cells.height && next.column < cells.width)
            look.exits |= laneCode(laneIn(cells.row(next.row)[next.column], heading), heading);
    }
    return look;
}

}  // namespace mazestep
