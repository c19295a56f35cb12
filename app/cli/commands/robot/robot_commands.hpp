#pragma once

#include "cli/commands/puzzle_commands.hpp"

namespace mazestep {

extern const PuzzleCommands robotCommands;

}  // namespace mazestep
