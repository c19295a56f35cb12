#pragma once

#include "puzzles/robot/explain/robot_explainer.hpp"
#include "puzzles/robot/explain/visit_script.hpp"

namespace mazestep {

/// `script` is null until the table of first visits is built, and in the chapters that have none.
Chapter robotChapter(RobotChapter chapter, const Maze& maze, const VisitScript* script);

}  // namespace mazestep
