#pragma once

#include <array>

#include "tilt/group_distances.hpp"

namespace mazestep {

/// Whether some one, two or three of the balls need more than `tilts` by themselves.
bool someGroupNeedsMore(const SegmentGraph& graph, const GroupDistances& groups, Axis axis, Balls balls,
                        int tilts);

inline constexpr std::size_t maxHardBalls = 8;
using HardBalls = std::array<Segment, maxHardBalls>;

/// Picks `count` of the settled balls that are likely to be hard to drop together.
Balls pickHardBalls(const GroupDistances& groups, Axis axis, Balls balls, std::size_t count, HardBalls& out);

}  // namespace mazestep
