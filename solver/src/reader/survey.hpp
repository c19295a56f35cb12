#pragma once

#include <cstddef>

#include "reader/row.hpp"

namespace mazestep {

/// What one pass over a grid's rows shows. Blank rows count only in the extents.
struct Survey {
    explicit Survey(Rows all);

    bool hasPiece() const { return robots + holes > 0; }
    /// Whether the floor has a character. One cell of a legend's floor may be only a marked start.
    bool writesFloor() const { return hasDots || floors > 1; }
    bool hasSideWalls() const { return hasSolidEnds && haveSameFirst && haveSameEnd; }
    bool isWalled() const { return hasSideWalls() && isTopSolid && isBottomSolid && rows > 2; }
    /// Whether the blanks of a grid with no header mean nothing.
    bool writesEveryCell() const;

    const Row* top = nullptr;  ///< the first row that is not blank
    std::size_t rows = 0;
    std::size_t width = 0;  ///< the cells that are written in the top row
    std::size_t floors = 0;
    std::size_t robots = 0;
    std::size_t holes = 0;
    std::size_t left = SIZE_MAX;  ///< the position of the leftmost cell
    std::size_t right = 0;        ///< one past that of the rightmost
    std::size_t leastExtent = SIZE_MAX;
    std::size_t mostExtent = 0;

    bool hasDots = false;
    bool hasFields = false;
    bool hasExactEdges = false;
    bool haveSameWidth = true;
    bool haveSameFirst = true;
    bool haveSameEnd = true;
    bool haveSameParity = true;  ///< Cells stand only in every second column.
    bool areTight = true;        ///< No row has a blank between its cells.
    bool areSpaced = true;       ///< Each row has one blank between every two cells.
    bool areEven = true;         ///< Each row has the same blanks, if any, between every two cells.
    bool hasSolidEnds = true;    ///< Each row begins and ends with a wall or a hole.
    bool isTopSolid = false;
    bool isBottomSolid = false;
};

}  // namespace mazestep
