// Tilt boards: the shortest sequence that drops a ball wherever it starts, and its replay.
// A sequence is a string of the letters L, R, U and D; any other letter is std::invalid_argument.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// An empty optional is no limit.
struct TiltLimits {
    std::optional<std::uint64_t> maxTilts = 10;
    std::optional<std::chrono::duration<double>> time = std::chrono::seconds(60);
    std::size_t memoryBytes = std::size_t{2048} << 20;
    unsigned threads = 0;  ///< 0 is all cores
    friend bool operator==(const TiltLimits&, const TiltLimits&) = default;
};

enum class TiltStatus : std::uint8_t {
    Optimal,     ///< the first of the shortest sequences in the order L < R < U < D
    OverLimit,   ///< drains, but not within maxTilts
    Impossible,  ///< some cell never drains
    Feasible,    ///< interrupted with a working sequence within maxTilts
    Unknown      ///< interrupted without one
};

enum class Interruption : std::uint8_t { None, Time, Memory, Stop };

struct TiltSolution {
    TiltStatus status = TiltStatus::Unknown;
    std::optional<std::string> sequence;  ///< if Optimal or Feasible
    std::uint64_t lowerBound = 0;         ///< no shorter sequence works; 0 if Impossible
    std::optional<Cell> stuck;            ///< if Impossible, the first start cell that never drains
    Interruption interruption = Interruption::None;
    friend bool operator==(const TiltSolution&, const TiltSolution&) = default;
};

/// The bounds on the shortest length so far.
struct TiltProgress {
    std::uint64_t lowerBound = 0;
    std::optional<std::uint64_t> upperBound;
};

struct TiltOptions {
    TiltLimits limits;
    std::string played;  ///< tilts already made: the solution goes on from the balls they leave
    std::stop_token stop;
    std::function<void(const TiltProgress&)> onProgress;  ///< called on the caller's thread
    /// Solves for the balls on these free cells only, in any order. `played` applies after it.
    std::optional<std::vector<Cell>> starts;
};

/// Finds the shortest sequence that drops the ball from every start cell, or proves that none fits the limit.
/// If a limit or a stop ends the search first, it gives the best sequence and lower bound found by then.
/// Every other result is the same on any number of threads. Calls may run at the same time.
///
/// With `starts`, balls that each drain alone may not drain together, since a tilt that helps one can trap
/// another. That is OverLimit under a tilt limit, and Impossible without one. A ball that `played` has
/// trapped is Impossible too. Neither sets `stuck`. A start that is not a free cell is std::invalid_argument.
TiltSolution solveTilt(const Grid& board, const TiltOptions& options = {});

/// The free cells from which no sequence reaches a hole, in reading order. Takes linear time.
std::vector<Cell> stuckCells(const Grid& board);

/// The free cells, in reading order: where the ball may start.
std::vector<Cell> startCells(const Grid& board);

/// Where each ball ends under one tilt: a free cell, or the hole that took it.
/// `balls` are distinct free cells in reading order.
std::vector<Cell> rollBalls(const Grid& board, std::span<const Cell> balls, char tilt);

/// The distinct balls left after a sequence, in reading order.
std::vector<Cell> ballsAfter(const Grid& board, std::vector<Cell> balls, std::string_view sequence);

/// The start cells whose ball the sequence does not drop, in reading order.
std::vector<Cell> undrainedStarts(const Grid& board, std::string_view sequence);

}  // namespace mazestep
