#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazestep {

/// Splits a typed command into words, as a shell would, but expands nothing. Single and double quotes group
/// words. A backslash escapes only a space or a quote, so Windows paths stay whole. Throws Failure if a quote
/// is left open.
std::vector<std::string> splitCommand(std::string_view line);

}  // namespace mazestep
