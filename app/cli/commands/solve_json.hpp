// The object that solve --json prints for a case. Other commands add keys to it.
#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>

#include "mazestep/robot.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {

/// Cases are numbered from 1.
nlohmann::ordered_json robotJson(std::size_t caseNumber, const Maze& maze, const RobotWalk& walk);
nlohmann::ordered_json tiltJson(std::size_t caseNumber, const TiltSolution& solution);

/// [row, column], counted from 1.
nlohmann::ordered_json cellJson(Cell cell);

}  // namespace mazestep
