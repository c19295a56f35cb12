#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "judge/trial.hpp"

namespace mazestep {

/// Feeds a program its input and collects what it prints. Throws Failure if it cannot start.
ProgramRun runProgram(const std::vector<std::string>& command, std::string_view input, double timeoutSeconds,
                      const std::stop_token& stop);

}  // namespace mazestep
