#pragma once

#include <array>

#include "tilt/search_tables.hpp"

namespace mazestep {

/// The tables know exactly whether so many settled balls drain in `tilts`.
inline std::size_t largestGroup(const SearchTables& tables, int tilts) {
    if (!tables.triples.empty() && tilts < TripleDistances::cap) return 3;
    return tables.pairs.empty() ? 1 : 2;
}

/// Looks for one, two or three of the balls that need more than `tilts` by themselves.
bool findHardGroup(const AxisSegments& segments, const SearchTables& tables, const Position& position,
                   int tilts, Refutation& found);

inline constexpr std::size_t hardBallCount = 5;
using HardBalls = std::array<Segment, hardBallCount>;

/// Picks some of the settled balls that are likely to be hard to drop together.
HardBalls pickHardBalls(const SearchTables& tables, const Position& position, int tilts);

}  // namespace mazestep
