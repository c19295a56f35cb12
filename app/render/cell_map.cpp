#include "render/cell_map.hpp"

#include <algorithm>
#include <array>
#include <string_view>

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

std::vector<Cell> fewHolesIn(const CellMap::Level& level) {
    constexpr std::size_t mostHoles = 100;
    std::vector<Cell> holes;
    const std::string_view codes(reinterpret_cast<const char*>(level.bytes.data()), level.bytes.size());
    for (std::size_t at = 0; (at = codes.find(static_cast<char>(holeCode), at)) != std::string_view::npos;
         ++at) {
        if (holes.size() == mostHoles) return {};
        holes.push_back({static_cast<int>(at / level.width), static_cast<int>(at % level.width)});
    }
    return holes;
}

}  // namespace

QColor washOf(Accent accent, const Theme& theme) {
    const bool isDark = &theme == &Theme::dark();
    switch (accent) {
        case Accent::Tail: return blend(theme.floor, theme.tail, isDark ? 0.3 : 0.33);
        case Accent::Cycle: return isDark ? QColor(0x123F6B) : blend(theme.floor, theme.cycle, 0.42);
        case Accent::Fault: return blend(theme.floor, theme.bad, 0.6);
        case Accent::Hole: return theme.good;
        default: return theme.floor;
    }
}

CellMap::CellMap(const Grid& grid, const CellStyle& style, const std::function<void(Level&)>& mark)
    : style_(&style) {
    constexpr int smallestLevel = 64;
    levels_.push_back(tilesOf(grid));
    fewHoles_ = fewHolesIn(levels_[0]);
    if (mark) mark(levels_[0]);
    while (std::max(levels_.back().height, levels_.back().width) > smallestLevel)
        levels_.push_back(halvedTop());
}

CellCode CellMap::codeAt(Cell cell) const {
    const Level& cells = levels_[0];
    const bool isInside =
        cell.row >= 0 && cell.column >= 0 && cell.row < cells.height && cell.column < cells.width;
    return isInside ? cells.row(cell.row)[cell.column] : wallCode;
}

Shade CellMap::shadeOf(std::size_t level, std::uint8_t byte) const {
    if (level > 0) return {byte};
    if (byte == wallCode) return Shade::of(Accent::None, Shade::allWall);
    if (byte == holeCode) return Shade::of(Accent::Hole, 0);
    return Shade::of(byte == 0 ? Accent::None : style_->accentOf(byte), 0);
}

CellMap::Level CellMap::halvedTop() const {
    const Level& level = levels_.back();
    std::array<Shade, 256> shades;
    for (std::size_t byte = 0; byte < shades.size(); ++byte)
        shades[byte] = shadeOf(levels_.size() - 1, static_cast<std::uint8_t>(byte));
    Level half{(level.height + 1) / 2, (level.width + 1) / 2, {}};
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

}  // namespace mazestep
