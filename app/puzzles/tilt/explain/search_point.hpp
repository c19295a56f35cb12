#pragma once

#include "models/model_solution.hpp"
#include "puzzles/tilt/explain/search_script.hpp"

namespace mazestep {

/// Returns where the model solution is at the end of this step. That program has the judge's tilt limit, so
/// there is no such place once the search has gone past that, or has ended by another limit.
CodePoint searchPoint(const SearchScript& script, const SearchStep& searchStep);

}  // namespace mazestep
