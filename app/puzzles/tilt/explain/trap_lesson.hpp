#pragma once

#include "puzzles/tilt/explain/tilt_lesson.hpp"

namespace mazestep {

/// Why a ball never drains: every place where it can rest, and the moves between them.
struct TrapLessonSpec {
    LessonBoard board;
    Cell start;  ///< a cell that never drains

    std::shared_ptr<const Run> build(const std::stop_token& stop) const;
    friend bool operator==(const TrapLessonSpec&, const TrapLessonSpec&) = default;
};

}  // namespace mazestep
