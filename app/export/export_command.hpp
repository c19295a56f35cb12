#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cli/options/solve_options.hpp"
#include "export/choices.hpp"

namespace mazestep {

/// The command line of `mazestep`.
struct ExportRequest {
    std::string output;
    std::string input;
    std::optional<std::uint64_t> caseNumber;
    ExportChoices choices;     ///< but for the format, which the output's name gives
    std::string exportOption;  ///< one that was given, and that means nothing without --export
    SolveOptions options;

    /// Adds FILE and every option that fills this object.
    void addTo(std::vector<Argument>& arguments);
    /// Whether --export was given. Throws Failure if an option that needs it was given alone.
    bool wantsExport() const;
    /// The case to open the window on, from 0.
    std::size_t firstCase() const { return caseNumber.value_or(1) - 1; }
};

/// `mazestep --export`. It needs a QGuiApplication, and returns the exit code. Throws Failure.
int runExport(const ExportRequest& request);

}  // namespace mazestep
