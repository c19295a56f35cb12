#pragma once

#include "cli/commands/puzzle_commands.hpp"

namespace mazestep {

CaseText explainTiltCase(const CaseJob& job, bool asJson);

}  // namespace mazestep
