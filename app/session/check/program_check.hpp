// The work of "Find my bug". All of it runs on a job's thread.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "judge/stress.hpp"
#include "runner/program.hpp"

namespace mazestep {

struct ProgramCheck {
    Findings findings;
    /// The cases to show, with their marks. It is empty if no maze is to blame, or a search found none.
    std::optional<Trial> trial;
    /// The first cases' runs by themselves, if one run cannot tell whose crash or debug output is whose.
    std::vector<Trial> ownRuns;
};

ProgramCheck checkCases(const Program& program, Kind kind, std::span<const Maze> cases,
                        const TestOptions& options);

/// A failure that it finds comes first in the trial, and the `kept` cases of its kind follow.
ProgramCheck searchForFailure(const Program& program, const StressOptions& options,
                              std::optional<Kind> keptKind, std::span<const Maze> kept);

}  // namespace mazestep
