// The input and limit options of solve, trace, check and --export.
#pragma once

#include <string>
#include <vector>

#include "cli/options/command_line.hpp"
#include "cli/options/console.hpp"
#include "mazestep/input.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {

struct SolveOptions {
    ReadOptions read;
    TiltLimits limits;

    /// Adds the options that fill this object.
    void addTo(std::vector<Argument>& arguments);

    /// Reads the file and prints its notes. Throws Failure or ReportedFailure.
    MazeFile load(const std::string& path, const RobotTaker& take = {}) const;

    /// Solves case `number` (from 1), with the bounds on `status` and a warning if a limit strikes.
    TiltSolution solve(const Grid& board, std::size_t number, StatusLine& status) const;
};

Kind kindArgument(const std::string& text);

/// Case `number`, from 1. Throws Failure if the file has no such case.
const Maze& caseNumbered(const MazeFile& file, std::uint64_t number);

inline bool isUnproved(const TiltSolution& solution) {
    return solution.status == TiltStatus::Feasible || solution.status == TiltStatus::Unknown;
}

}  // namespace mazestep
