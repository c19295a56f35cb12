#pragma once

#include <QString>
#include <optional>

#include "mazestep/tilt.hpp"

namespace mazestep {

/// Why the answer is what it is.
QString explanationOf(const TiltSolution& solution);

/// "Searching: at least 41 tilts, at most 156".
QString searchText(const std::optional<TiltProgress>& bounds);

}  // namespace mazestep
