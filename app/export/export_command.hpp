#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/options/solve_options.hpp"

namespace mazestep {

struct ExportRequest {
    std::string output;
    std::string input;
    std::uint64_t caseNumber = 1;
    std::optional<std::uint64_t> step;
    SolveOptions options;
};

/// `mazestep --export`. It needs a QGuiApplication, and returns the exit code. Throws Failure.
int runExport(const ExportRequest& request);

}  // namespace mazestep
