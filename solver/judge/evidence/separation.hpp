#pragma once

#include <optional>

#include "judge/evidence/survey.hpp"

namespace mazestep {

/// Says which cases the program fails on. A split is reported only after an experiment has confirmed it:
/// fresh cases inside it fail, and pass once that one feature is changed. Otherwise the fact has only the
/// counts.
std::optional<Fact> separationFact(Survey& survey);

}  // namespace mazestep
