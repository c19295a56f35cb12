#pragma once

#include "cli/commands/puzzle_commands.hpp"

namespace mazestep {

CaseText explainRobotCase(const CaseJob& job, bool asJson);

}  // namespace mazestep
