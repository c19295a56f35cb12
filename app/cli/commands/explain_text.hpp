// An explanation as a few sentences, one a line.
#pragma once

#include <string>

#include "mazestep/explain.hpp"

namespace mazestep {

std::string robotSentences(const Maze& maze, const RobotWalk& walk);
std::string tiltSentences(const TiltSolution& solution, const TiltExplanation& explanation);

}  // namespace mazestep
