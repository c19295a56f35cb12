#pragma once

#include <optional>
#include <string>

#include "cli/commands/testing.hpp"
#include "runner/compile.hpp"

namespace mazestep {

std::string reportText(const TestReport& report);
std::string reportJson(const TestReport& report);
std::string compileErrorJson(std::optional<Kind> kind, const CompileError& error);

}  // namespace mazestep
