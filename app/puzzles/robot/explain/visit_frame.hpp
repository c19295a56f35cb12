#pragma once

#include "puzzles/robot/explain/visit_lesson.hpp"

namespace mazestep {

/// The walk as far as the step has got, with the table written on it.
std::unique_ptr<const Frame> visitFrame(const VisitLesson& lesson, std::uint64_t step);

}  // namespace mazestep
