#pragma once

#include <optional>

#include "judge/evidence/survey.hpp"

namespace mazestep {

/// Turning a maze changes nothing that a right program depends on. This says
/// how many of the failures it cures, if that is a good part of them.
std::optional<Fact> placementFact(Survey& survey);

}  // namespace mazestep
