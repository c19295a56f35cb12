#pragma once

#include <optional>

#include "mazestep/input.hpp"
#include "text/lines.hpp"

namespace mazestep {

struct MovingAiMap {
    Kind kind = Kind::Robot;
    Maze maze;
};

/// Reads a .map file of the Moving AI benchmarks. Returns nothing if the text does not start like one.
std::optional<MovingAiMap> readMovingAiMap(Lines lines, const ReadOptions& options);

}  // namespace mazestep
