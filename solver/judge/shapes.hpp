#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string_view>

#include "judge/random.hpp"
#include "mazestep/maze.hpp"

namespace mazestep {

struct Size {
    int height = 0;
    int width = 0;
};

/// A kind of maze on which solutions go wrong.
struct Shape {
    std::string_view name;
    std::string_view summary;
    /// Adapts a drawn size to the shape. A size that the user asks for must come out unchanged.
    Size (*fit)(Size size);
    /// Gives nothing if a bounded effort finds no such maze of this size.
    std::optional<Maze> (*make)(Random& random, Size size);
};

std::span<const Shape> robotShapes();
std::span<const Shape> tiltShapes();

/// A board whose shortest sequence has exactly so many tilts. Gives nothing once the deadline has passed.
std::optional<Maze> boardOfLength(Random& random, Size size, std::uint64_t length,
                                  std::chrono::steady_clock::time_point deadline);

inline Size anySize(Size size) {
    return size;
}

}  // namespace mazestep
