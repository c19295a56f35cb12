#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "reader/puzzle_text.hpp"
#include "reader/row.hpp"

namespace mazestep {

/// Where a grid's cells stand in its rows: at `origin`, and from there at every `pitch` positions.
struct Layout {
    std::size_t origin = 0;
    std::size_t pitch = 1;
    std::size_t width = 0;

    /// One past the last cell's position.
    std::size_t end() const { return origin + (width - 1) * pitch + 1; }
    /// The number of columns before a position.
    std::size_t columnsUpTo(std::size_t position) const {
        return position > origin ? (position - origin + pitch - 1) / pitch : 0;
    }
    /// Refuses rows that would be filled up to far more cells than they have bytes.
    void requireEnoughBytes(Rows rows) const;
};

/// What a header, or the shape of a bare grid, says about a maze.
struct Claim {
    const PuzzleText* puzzle = nullptr;
    std::uint64_t height = 0;
    std::uint64_t width = 0;
    std::uint64_t moves = 0;
    const Row* source = nullptr;  ///< the header, or a bare grid's first row
    bool acceptsNoRobot = false;

    void requireSizeInLimits() const;
};

/// Rows, and the cell that each of their positions stands for.
struct PlacedGrid {
    std::vector<Row> rows;
    std::optional<Layout> layout = {};  ///< It is empty if every cell is written, and blanks mean nothing.
    std::vector<bool> isOutside = {};   ///< For each cell, whether it lies outside a closed border.

    /// Throws InputError unless the rows make the claimed maze.
    Maze build(const Claim& claim) const;
};

/// Refuses the row's first glyph that is not a cell of the puzzle, if it has one.
void requireCells(const Row& row, const PuzzleText& puzzle);

[[noreturn]] void failRaggedRow(const Row& row, std::size_t at, std::size_t rowWidth, std::size_t width,
                                Readings readings = {});

}  // namespace mazestep
