#pragma once

#include "cli/options/command_line.hpp"

namespace mazestep {

Command judgeCommand();
Command solveCommand();
Command traceCommand();
Command explainCommand();
Command solutionCommand();
Command checkCommand();
Command validateCommand();
Command generateCommand();
Command packageCommand();
Command testCommand();
Command stressCommand();

}  // namespace mazestep
