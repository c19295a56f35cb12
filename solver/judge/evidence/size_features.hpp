#pragma once

#include <vector>

#include "judge/evidence/examiner.hpp"

namespace mazestep {

/// The features that a maze of any problem has.
std::vector<Feature> sizeFeatures(const Grid& grid);

}  // namespace mazestep
