#pragma once

#include <vector>

#include "puzzles/robot/explain/visit_lesson.hpp"
#include "session/course.hpp"

namespace mazestep {

/// Asks for the first move, and for the first ones that need one turn and more than one.
std::vector<Question> moveQuestions(const RobotWalk& walk);
/// Asks whether a state is new, where it only seems not to be and where it is not, and then for the period.
std::vector<Question> tableQuestions(const VisitScript& script);
std::vector<Question> placingQuestions(const VisitLesson& lesson);

}  // namespace mazestep
