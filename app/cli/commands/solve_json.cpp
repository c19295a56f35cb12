#include "cli/commands/solve_json.hpp"

#include <array>
#include <string>

#include "mazestep/compass.hpp"

namespace mazestep {

nlohmann::ordered_json robotJson(std::size_t caseNumber, const Maze& maze, const RobotWalk& walk) {
    const RobotState state = walk.stateAt(maze.moves);
    return {{"case", caseNumber},
            {"kind", "robot"},
            {"moves", std::to_string(maze.moves)},
            {"row", state.cell.row + 1},
            {"column", state.cell.column + 1},
            {"heading", std::string(1, headingLetter(state.heading))},
            {"tail", walk.tail()},
            {"period", walk.period()}};
}

nlohmann::ordered_json tiltJson(std::size_t caseNumber, const TiltSolution& solution) {
    using Json = nlohmann::ordered_json;
    constexpr std::array statusNames{"optimal", "over_limit", "impossible", "feasible", "unknown"};
    Json object{{"case", caseNumber},
                {"kind", "tilt"},
                {"status", statusNames[static_cast<std::size_t>(solution.status)]},
                {"sequence", solution.sequence ? Json(*solution.sequence) : Json()},
                {"length", solution.sequence ? Json(solution.sequence->size()) : Json()},
                {"lower_bound", solution.stuck ? Json() : Json(solution.lowerBound)}};
    if (solution.stuck) object["stuck"] = cellJson(*solution.stuck);
    return object;
}

nlohmann::ordered_json cellJson(Cell cell) {
    return {cell.row + 1, cell.column + 1};
}

}  // namespace mazestep
