#pragma once

#include <QPainter>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "mazestep/maze.hpp"
#include "render/theme.hpp"

namespace mazestep {

/// One cell. 0 is a plain free cell, and the codes other than these two mean what the CellStyle says.
using CellCode = std::uint8_t;
inline constexpr CellCode wallCode = 0xFF;
inline constexpr CellCode holeCode = 0xFE;

/// All that one cell's picture depends on.
struct CellLook {
    CellCode code = 0;
    std::uint8_t around = 0;  ///< what the style needs to know of the neighbours
};

/// What a block of cells shows from afar. A later accent outranks an earlier one.
enum class Accent : std::uint8_t { None, Tail, Cycle, Fault, Hole };

/// A block of cells as a byte: its Accent, and how much of it is wall.
struct Shade {
    static constexpr int allWall = 31;
    std::uint8_t bits = 0;

    static constexpr Shade of(Accent accent, int wall) {
        return {static_cast<std::uint8_t>((static_cast<int>(accent) << 5) | wall)};
    }
    constexpr Accent accent() const { return static_cast<Accent>(bits >> 5); }
    constexpr int wall() const { return bits & allWall; }
};

/// The colour that a whole cell takes when it is too small for detail. It is pale, so that walls stand out.
QColor washOf(Accent accent, const Theme& theme);

class CellMap;

/// How a puzzle's cell codes look.
class CellStyle {
public:
    virtual ~CellStyle() = default;

    /// It is asked only about codes of its own.
    virtual Accent accentOf(CellCode code) const = 0;
    virtual CellLook lookAt(const CellMap& map, Cell cell) const = 0;
    virtual void paint(QPainter& painter, const QRectF& rect, CellLook look, const Theme& theme) const = 0;
};

/// The still part of a run, at every scale, so that drawing reads about one byte a visible pixel.
class CellMap {
public:
    /// Level 0 holds a CellCode a cell; level k holds a Shade for each 2^k x 2^k block.
    struct Level {
        int height;
        int width;
        std::vector<std::uint8_t> bytes;

        const std::uint8_t* row(int index) const {
            return bytes.data() + static_cast<std::size_t>(index) * width;
        }
        std::uint8_t& at(Cell cell) {
            return bytes[static_cast<std::size_t>(cell.row) * width + cell.column];
        }
    };

    /// `mark` may change the codes of free cells. The style must outlive the map.
    CellMap(const Grid& grid, const CellStyle& style, const std::function<void(Level&)>& mark = {});

    const std::vector<Level>& levels() const { return levels_; }
    const CellStyle& style() const { return *style_; }
    /// The holes, if there are few enough to mark one by one.
    const std::vector<Cell>& fewHoles() const { return fewHoles_; }
    /// Everything outside the grid is wall.
    CellCode codeAt(Cell cell) const;
    CellLook lookAt(Cell cell) const { return style_->lookAt(*this, cell); }
    /// What a byte of this level shows from afar.
    Shade shadeOf(std::size_t level, std::uint8_t byte) const;

private:
    Level halvedTop() const;

    const CellStyle* style_;
    std::vector<Level> levels_;
    std::vector<Cell> fewHoles_;
};

}  // namespace mazestep
