#pragma once

#include <QPainter>
#include <cstdint>
#include <vector>

#include "render/cell_map.hpp"
#include "render/legend.hpp"

namespace mazestep {

/// A board on which each free cell shows the fewest tilts that drop its ball alone.
class NumberedBoard : public CellStyle {
public:
    /// `fewest` is what fewestTilts() gives.
    NumberedBoard(const Grid& board, std::vector<std::uint32_t> fewest);

    /// The map refers to this object.
    CellMap map() const;
    /// It is 0 for a cell that never drains.
    std::uint32_t fewestAt(Cell cell) const;

    Accent accentOf(CellCode code) const override;
    CellLook lookAt(const CellMap& map, Cell cell) const override;
    void paint(QPainter& painter, const QRectF& rect, CellLook look, const Theme& theme) const override;

private:
    Grid board_;
    std::vector<std::uint32_t> fewest_;
};

void paintNumberSample(QPainter& painter, QPointF centre, double size, const Theme& theme);

/// A ball as a ring, so that the number under it shows.
void paintRingBall(QPainter& painter, QPointF centre, double size, const Theme& theme);

}  // namespace mazestep
