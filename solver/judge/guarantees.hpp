// What the judges promise about their input.
#pragma once

#include <optional>

#include "mazestep/maze.hpp"
#include "mazestep/message.hpp"

namespace mazestep {

struct BrokenGuarantee {
    std::optional<Cell> cell;  ///< It is empty if the case as a whole breaks the guarantee.
    Message cause;
    /// Gentler words for an editor, if the case only lacks a piece that has yet to be drawn.
    std::optional<Message> lack = std::nullopt;
};

/// Says why the judge would never give this case: its size, its L or a cell. A judge-legal case gives
/// nothing. The size comes first, so the call is quick for any maze.
std::optional<BrokenGuarantee> brokenGuarantee(Kind kind, const Maze& maze);

}  // namespace mazestep
