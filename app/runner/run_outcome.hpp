#pragma once

#include <string_view>

#include "judge/judged_run.hpp"
#include "platform/process.hpp"

namespace mazestep {

/// Classifies the end of a process as a judge would. A runtime that reports a full heap or stack by itself
/// counts the same as one that the system had to stop.
ProgramRun outcomeOf(ProcessResult result, const RunLimits& limits);

/// Returns the line in which a runtime or a sanitizer says why it ended the program, if there is one.
std::string_view runtimeMessageIn(std::string_view errors);

}  // namespace mazestep
