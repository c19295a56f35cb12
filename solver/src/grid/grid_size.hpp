#pragma once

#include <cstdint>
#include <stdexcept>

#include "mazestep/maze.hpp"

namespace mazestep {

inline void requireGridSize(int height, int width) {
    if (height < 1 || width < 1 || std::int64_t{height} * width > maxCells(Kind::Robot))
        throw std::invalid_argument("a grid has 1 to 2^28 cells");
}

}  // namespace mazestep
