#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/options/solve_options.hpp"

namespace mazestep {

struct ExportRequest {
    std::string output;
    std::string input;
    std::uint64_t caseNumber = 1;
    std::optional<std::uint64_t> step;
    SolveOptions options;

    /// Adds FILE and every option that fills this object.
    void addTo(std::vector<Argument>& arguments);
    /// Whether --export was given. Throws Failure if an option that needs it was given alone.
    bool wantsExport() const;
    /// The case to open the window on, from 0.
    std::size_t firstCase() const { return caseNumber - 1; }
};

/// `mazestep --export`. It needs a QGuiApplication, and returns the exit code. Throws Failure.
int runExport(const ExportRequest& request);

}  // namespace mazestep
