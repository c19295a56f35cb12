#pragma once

#include <optional>

#include "mazestep/input.hpp"
#include "text/lines.hpp"

namespace mazestep {

/// Reads the grids with no header that start at the next line, up to the first line that is not a row.
/// `above` is the last line of prose before them. Grids past `declared` are an error.
MazeFile readBareGrids(Lines& lines, const ReadOptions& options, const std::optional<Line>& above,
                       std::optional<std::uint64_t> declared);

[[noreturn]] void failExtraCase(const Line& line, std::uint64_t declared);

[[noreturn]] void failMovesNeeded(const Line& line);

}  // namespace mazestep
