#include "robot/visits.hpp"

#include <cstdlib>
#include <limits>

#include "grid/compass.hpp"
#include "mazestep/input.hpp"

namespace mazestep {
namespace {

std::optional<int> parseCoordinate(std::string_view text) {
    const std::optional<std::uint64_t> value = parseCount(text);
    if (!value || *value > std::numeric_limits<int>::max() || std::to_string(*value) != text)
        return std::nullopt;
    return static_cast<int>(*value) - 1;
}

}  // namespace

std::optional<std::uint64_t> firstStepIn(const RobotWalk& walk, RobotState state) {
    if (walk.stateAt(0) == state) return 0;
    std::optional<std::uint64_t> found;
    std::uint64_t step = 0;
    walk.forEachLeg(0, walk.tail() + walk.period(), [&](const Leg& leg) {
        const std::int64_t moves = std::abs(std::int64_t{state.cell.row} - leg.from.row) +
                                   std::abs(std::int64_t{state.cell.column} - leg.from.column);
        if (!found && leg.heading == state.heading && moves >= 1 && moves <= leg.moves &&
            ahead(leg.from, leg.heading, static_cast<int>(moves)) == state.cell)
            found = step + static_cast<std::uint64_t>(moves);
        step += static_cast<std::uint64_t>(leg.moves);
    });
    return found;
}

std::optional<RobotState> parseRobotState(std::string_view row, std::string_view column,
                                          std::string_view heading) {
    const std::optional<int> rowIndex = parseCoordinate(row);
    const std::optional<int> columnIndex = parseCoordinate(column);
    const std::optional<Heading> facing =
        heading.size() == 1 ? headingOfLetter(heading.front()) : std::nullopt;
    if (!rowIndex || !columnIndex || !facing) return std::nullopt;
    return RobotState{{*rowIndex, *columnIndex}, *facing};
}

}  // namespace mazestep
