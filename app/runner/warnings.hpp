#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "judge/evidence/evidence.hpp"
#include "runner/own_code.hpp"

namespace mazestep {

/// A warning of GCC or Clang that often means a bug.
struct CompilerWarning {
    enum class Weight : std::uint8_t {
        Bug,
        Doubt,      ///< Right programs get it too.
        MaybeUnset  ///< A doubt that a run with filled variables can settle.
    };
    Weight weight = Weight::Bug;
    Fact fact;
};

/// Returns the warnings about the user's own lines, one a line and kind, the bugs first.
std::vector<CompilerWarning> warningsIn(std::string_view log, const std::vector<OwnFile>& files);

}  // namespace mazestep
