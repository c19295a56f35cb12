#pragma once

#include <optional>
#include <stop_token>
#include <string_view>

#include "judge/random.hpp"
#include "mazestep/maze.hpp"
#include "mazestep/message.hpp"

namespace mazestep {

struct Size {
    int height = 0;
    int width = 0;
};

/// A kind of maze on which solutions go wrong.
struct Shape {
    std::string_view name;
    Message summary;
    /// Adapts a drawn size to the shape. A size that the user asks for must come out unchanged.
    Size (*fit)(Size size);
    /// Gives nothing if a bounded effort finds no such maze of this size, or after a stop.
    std::optional<Maze> (*make)(Random& random, Size size, const std::stop_token& stop);
};

inline Size drawSize(Random& random, int least, int most) {
    const int height = random.between(least, most);
    return {height, random.between(least, most)};
}

inline Size anySize(Size size) {
    return size;
}

}  // namespace mazestep
