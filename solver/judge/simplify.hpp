#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// Less is simpler, and the first field that differs decides. A large maze must get smaller. Once it is small
/// enough to take in at a glance, a short answer matters more.
struct Complexity {
    int sideBeyondSmall = 0;
    std::size_t answerLengthIfSmall = 0;
    int longestSide = 0;
    int cells = 0;
    std::size_t answerLength = 0;
    int walls = 0;
    std::uint64_t moves = 0;
    friend auto operator<=>(const Complexity&, const Complexity&) = default;
};

Complexity complexityOf(Kind kind, const Maze& maze);
int longestSideOf(const Maze& maze);
/// The case that is likeliest to take long. There must be one.
const Maze& hardestOf(std::span<const Maze> cases);

/// Mazes that are like this one but simpler, the boldest changes first. They are judge-legal if it is.
std::vector<Maze> simplerMazes(Kind kind, const Maze& maze);

/// Returns the candidates that are simpler than the maze, the simplest first. After a stop some are missing.
std::vector<Maze> simplerThan(Kind kind, const Maze& maze, std::span<const Maze> candidates,
                              const std::stop_token& stop = {});

}  // namespace mazestep
