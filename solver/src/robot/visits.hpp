#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "mazestep/robot.hpp"

namespace mazestep {

/// The first step at which the robot is in this state. From the tail on, it comes again every period.
std::optional<std::uint64_t> firstStepIn(const RobotWalk& walk, RobotState state);

/// Reads the three tokens of an answer, spelled as the judge wants them.
std::optional<RobotState> parseRobotState(std::string_view row, std::string_view column,
                                          std::string_view heading);

}  // namespace mazestep
