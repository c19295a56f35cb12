// Asks the runtime, the sanitizers and the compiler about a failed run.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/evidence/source_tools.hpp"
#include "runner/own_code.hpp"
#include "runner/warnings.hpp"

namespace mazestep {

struct SanitizedRun {
    ProgramRun run;
    /// The variables and the memory that the source leaves unset were filled with known garbage.
    bool isFilled = false;
};

/// Runs a build with sanitizers. It returns nothing if the compiler cannot make one.
using SanitizedRunner = std::function<std::optional<SanitizedRun>(const std::string& input, double seconds)>;

struct Inspector {
    std::vector<OwnFile> files;
    std::vector<CompilerWarning> warnings;
    /// It is empty unless the language has sanitizers.
    SanitizedRunner runSanitized;

    Inspection operator()(const std::string& input, const ProgramRun& run) const;
};

}  // namespace mazestep
