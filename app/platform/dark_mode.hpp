#pragma once

#include <optional>

namespace mazestep {

/// Whether the user has asked for dark applications, on a system that can be asked directly. Only Windows
/// can.
std::optional<bool> systemPrefersDark();

}  // namespace mazestep
