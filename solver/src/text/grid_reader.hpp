#pragma once

#include <cstdint>

#include "mazestep/maze.hpp"
#include "text/alphabet.hpp"
#include "text/lines.hpp"

namespace mazestep {

struct GridClaim {
    Kind kind = Kind::Robot;
    std::uint64_t height = 0;
    std::uint64_t width = 0;
    std::uint64_t moves = 0;
    Line source;  ///< the header, or a bare grid's first row
    bool acceptsNoRobot = false;
};

/// Reads the next `height` rows, and checks that they make a maze of the claimed kind.
Maze readGrid(Lines& lines, const GridClaim& claim, const Alphabet& alphabet);

/// Refuses a line outside any grid that may hold a row, and points at what keeps it from being one.
[[noreturn]] void failStrayRow(const Line& line, const Alphabet& alphabet);

}  // namespace mazestep
