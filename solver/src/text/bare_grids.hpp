#pragma once

#include <optional>

#include "mazestep/input.hpp"
#include "text/alphabet.hpp"
#include "text/lines.hpp"

namespace mazestep {

struct BareGridSetting {
    std::optional<Line> proseAbove;         ///< the last line of prose before the grids
    std::optional<std::uint64_t> declared;  ///< the count at the top of the file
    bool isWrapped = false;
};

/// Reads the grids with no header that start at the next line, up to the first line that is not a row.
/// Returns their kind.
Kind readBareGrids(Lines& lines, const ReadOptions& options, const Alphabet& alphabet,
                   const BareGridSetting& setting, const CaseTaker& take);

[[noreturn]] void failExtraCase(const Line& line, std::uint64_t declared);
[[noreturn]] void failExtraRow(const Line& line, std::uint64_t height);
[[noreturn]] void failKindNeeded(const Line& line);
[[noreturn]] void failMovesNeeded(const Line& line);

}  // namespace mazestep
