#pragma once

#include <cstddef>

#include "text/alphabet.hpp"
#include "text/lines.hpp"

namespace mazestep {

/// Looks for a grid in other characters that starts no later than line `lastStart` of the source.
/// If there is one, throws an InputError that points at its first such character and names them all.
void rejectForeignGrid(Lines lines, std::size_t lastStart, const Alphabet& alphabet);

}  // namespace mazestep
