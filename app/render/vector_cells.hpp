#pragma once

#include <QPainter>
#include <QPainterPath>
#include <cstddef>
#include <vector>

#include "render/cell_map.hpp"
#include "render/viewport.hpp"

namespace mazestep {

/// The visible cells as shapes, for SVG and PDF. All plain walls are one shape and all plain floor another,
/// which keeps a file small and leaves no seams between the cells. It refers to the map and the viewport.
class VectorCells {
public:
    VectorCells(const CellMap& map, const Viewport& viewport);

    /// The number of cells that are painted one by one.
    std::size_t countMarked() const { return marked_.size(); }
    void paint(QPainter& painter, const Theme& theme) const;

private:
    QPainterPath gridLines() const;

    const CellMap& map_;
    const Viewport& viewport_;
    QPainterPath walls_;  ///< in units of a cell
    std::vector<Cell> marked_;
};

}  // namespace mazestep
