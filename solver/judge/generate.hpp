#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/shapes.hpp"

namespace mazestep {

struct GenerateOptions {
    Kind kind = Kind::Robot;
    std::uint64_t seed = 0;
    std::size_t count = 1;
    std::optional<Size> size;
    std::string shape;  ///< empty mixes all that fit the size
    std::optional<std::uint64_t> length;
};

std::span<const Shape> shapesOf(Kind kind);

/// Throws std::invalid_argument, with the cause, if no such cases can be made.
std::vector<Maze> generateCases(const GenerateOptions& options);

/// Case `index` of an endless judge-legal series that goes through all shapes, small mazes first.
Maze stressCase(Kind kind, std::uint64_t seed, std::uint64_t index);

/// Like stressCase, with no side longer than `longestSide`.
Maze smallCase(Kind kind, std::uint64_t seed, std::uint64_t index, int longestSide);

}  // namespace mazestep
