// Which steps of a run an export shows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "render/timeline.hpp"

namespace mazestep {

/// Every step of the run if at most `mostWhole` frames hold them, and else about `sampled` of them. The
/// start, the cycle's entry, the end of the lap and the goal are always there. The steps are in order.
std::vector<std::uint64_t> filmSteps(const Timeline& timeline, std::size_t mostWhole, std::size_t sampled);

struct AnimationFrame {
    Position position;
    int centiseconds = 0;
};

inline constexpr std::size_t mostAnimationFrames = 300;

struct AnimationStyle {
    bool hidesAnswer = false;
    bool isLesson = false;  ///< its captions are sentences, which take time to read
};

/// A short run glides, a longer one has a frame a step, and a very long one is sampled evenly. Each of the
/// timeline's pauses is held. An endless run with its answer hidden ends well before its goal.
std::vector<AnimationFrame> animationFrames(const Timeline& timeline, AnimationStyle style);

}  // namespace mazestep
