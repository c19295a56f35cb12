#pragma once

#include "puzzles/tilt/explain/tilt_lesson.hpp"

namespace mazestep {

/// The number of sequences of the judge's 10 tilts: all of them, and those in which no tilt follows itself.
inline constexpr std::uint64_t allSequenceCount = std::uint64_t{1} << 20;
inline constexpr std::uint64_t unrepeatedSequenceCount = std::uint64_t{4} * 19'683;

/// Tries every sequence of 10 tilts, one a step and in the order L, R, U, D, until one drains the board.
struct TrialLessonSpec {
    LessonBoard board;

    std::shared_ptr<const Animation> build(const std::stop_token& stop) const;
    friend bool operator==(const TrialLessonSpec&, const TrialLessonSpec&) = default;
};

}  // namespace mazestep
