// All that the commands do differently for the two puzzles. The folders robot and tilt each fill in this
// table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "cli/commands/line_writer.hpp"
#include "cli/options/solve_options.hpp"

namespace mazestep {

/// One case, and what a command works on it with.
struct CaseJob {
    const Maze& maze;
    std::size_t number;  ///< from 1
    const SolveOptions& options;
    StatusLine& status;
    const std::stop_token& stop;
};

struct CaseText {
    std::string text;
    bool isProved = true;
};

/// The steps that a trace prints.
struct TraceRange {
    std::uint64_t from = 0;
    std::uint64_t count = 1000;

    /// How many steps follow the first one. It prints a note if the run ends before the range starts.
    std::optional<std::uint64_t> stepsAfterFirst(std::uint64_t lastStep) const;
};

struct PuzzleCommands {
    /// A case of no more cells than this is answered in an instant.
    std::int64_t instantCells = 0;
    /// Whether such a case is answered about as quickly as it is read.
    bool answersWhileReading = false;
    /// The line that solve prints, without its end.
    CaseText (*answer)(const CaseJob& job, bool asJson) = nullptr;
    /// Returns whether the answer that was traced is proved.
    bool (*trace)(const CaseJob& job, const TraceRange& range, LineWriter& out) = nullptr;
    /// The lines that explain prints, without the end of the last.
    CaseText (*explain)(const CaseJob& job, bool asJson) = nullptr;
};

const PuzzleCommands& commandsOf(Kind kind);

}  // namespace mazestep
