#include <limits>

#include "mazestep/compass.hpp"
#include "mazestep/input.hpp"
#include "mazestep/output.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

std::optional<int> parseCoordinate(std::string_view text) {
    const std::optional<std::uint64_t> value = parseCount(text);
    if (!value || *value > std::numeric_limits<int>::max() || std::to_string(*value) != text)
        return std::nullopt;
    return static_cast<int>(*value) - 1;
}

}  // namespace

std::optional<RobotState> parseRobotAnswer(std::string_view answer) {
    const std::string_view row = takeToken(answer);
    const std::string_view column = takeToken(answer);
    const std::string_view heading = takeToken(answer);
    const std::optional<int> rowIndex = parseCoordinate(row);
    const std::optional<int> columnIndex = parseCoordinate(column);
    const std::optional<Heading> facing =
        heading.size() == 1 ? headingOfLetter(heading.front()) : std::nullopt;
    if (!rowIndex || !columnIndex || !facing || !takeToken(answer).empty()) return std::nullopt;
    return RobotState{{*rowIndex, *columnIndex}, *facing};
}

}  // namespace mazestep
