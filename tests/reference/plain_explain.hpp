// The facts that an explanation states, worked out from their definitions.
#pragma once

#include "reference/plain.hpp"

namespace plain {

/// The sets of balls that are first reached at each depth, from 0 to `lastDepth`.
std::vector<std::set<Balls>> layersOf(const Rows& rows, const Balls& start, std::size_t lastDepth);

/// Whether some sequence of at most `tilts` drops all these balls.
bool drainsWithin(const Rows& rows, const Balls& balls, std::size_t tilts);

/// Whether the balls need `tilts` or more, and no longer do if any one is left out.
bool isMinimalWitness(const Rows& rows, const Balls& balls, std::size_t tilts);

/// Every cell where the ball can rest, its start included.
Balls restingPlaces(const Rows& rows, Place start);

}  // namespace plain
