// Both problems solved as plainly as they are stated. None of the solver's code is used here.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace plain {

using Rows = std::vector<std::string>;

/// From 0.
struct Place {
    int row;
    int column;
    friend auto operator<=>(const Place&, const Place&) = default;
};

struct Walk {
    std::vector<std::string> states;  ///< "row column heading" at each step, until one would repeat
    std::uint64_t tail = 0;

    std::uint64_t period() const { return states.size() - tail; }
    const std::string& after(std::uint64_t moves) const;
};

/// Nothing if the robot cannot move.
std::optional<Walk> walkOf(const Rows& rows);

using Balls = std::set<Place>;

Balls freeCells(const Rows& rows);
/// A free cell, or the hole that takes the ball.
Place roll(const Rows& rows, Place ball, char tilt);
Balls afterTilts(const Rows& rows, Balls balls, const std::string& tilts);
Balls stuckCells(const Rows& rows);

/// The first shortest sequence in the order L < R < U < D.
std::optional<std::string> shortest(const Rows& rows, const Balls& start);
std::optional<std::string> shortest(const Rows& rows);

}  // namespace plain
