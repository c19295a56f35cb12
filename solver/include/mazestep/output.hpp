// Cases and answers to text.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "mazestep/maze.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {

/// "row column heading", with no line end.
std::string answerText(const RobotState& state);

/// Reads exactly the three tokens of an answer, spelled as the judge wants them.
std::optional<RobotState> parseRobotAnswer(std::string_view answer);

/// The sequence, "XHAE" or "?", with no line end.
std::string answerText(const TiltSolution& solution);

/// A whole file in the judge's format.
std::string fileText(Kind kind, std::span<const Maze> cases);

}  // namespace mazestep
