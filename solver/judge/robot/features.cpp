#include <algorithm>
#include <array>

#include "judge/evidence/size_features.hpp"
#include "judge/robot/evidence.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

/// What the robot meets in its first moves.
struct Journey {
    int mostTurns = 0;
    std::array<bool, 4> facesEdge{};
    std::array<bool, 4> movesAlong{};
    bool facesWall = false;
    bool returnsToStart = false;
    bool crossesItself = false;
    Cell furthest;

    Journey(const Maze& maze, const RobotWalk& walk, std::uint64_t mostMoves) : furthest(maze.robot->cell) {
        const Grid& grid = maze.grid;
        std::vector<std::optional<Heading>> firstHeadings(
            static_cast<std::size_t>(grid.height() * grid.width()));
        const auto firstHeadingOn = [&](Cell cell) -> auto& {
            return firstHeadings[cell.row * grid.width() + cell.column];
        };
        RobotState state = *maze.robot;
        firstHeadingOn(state.cell) = state.heading;
        for (std::uint64_t moves = std::min(mostMoves, walk.tail() + walk.period()); moves > 0; --moves) {
            const Heading heading = turnedUntilFree(state.heading, [&](Heading tried) {
                const Cell next = ahead(state.cell, tried);
                if (grid.at(next) != Tile::Wall) return true;
                (grid.contains(next) ? facesWall : facesEdge[indexOf(tried)]) = true;
                return false;
            });
            mostTurns = std::max(mostTurns, turnsBetween(state.heading, heading));
            state = {ahead(state.cell, heading), heading};
            movesAlong[indexOf(heading)] = true;
            returnsToStart |= state.cell == maze.robot->cell;
            std::optional<Heading>& first = firstHeadingOn(state.cell);
            first = first.value_or(heading);
            crossesItself |= first != heading;
            furthest = {std::max(furthest.row, state.cell.row), std::max(furthest.column, state.cell.column)};
        }
    }
};

bool isBlocked(const Grid& grid, RobotState state) {
    return grid.at(ahead(state.cell, state.heading)) == Tile::Wall;
}

std::vector<Feature> lapFeatures(const Maze& maze, const RobotWalk& walk) {
    const std::uint64_t moves = maze.moves;
    const std::uint64_t lapEnd = walk.tail() + walk.period();
    return {
        trait(moves >= lapEnd, Phrase::tr("whose L reaches the first repeat of a state"),
              Phrase::tr("whose L ends before any state repeats")),
        trait(moves > lapEnd, Phrase::tr("whose L goes past the first repeat of a state")),
        trait(moves == lapEnd, Phrase::tr("whose L is exactly the step of the first repeat")),
        trait(moves < walk.tail(), Phrase::tr("whose L ends before the cycle begins"),
              Phrase::tr("whose L reaches the cycle")),
        trait(moves >= lapEnd && walk.fold(moves) == walk.tail(),
              Phrase::tr("whose L ends a whole number of laps after the cycle's entry")),
        trait(walk.fold(moves) == lapEnd - 1, Phrase::tr("whose L ends on the last step of a lap")),
        trait(moves % walk.period() == 0, Phrase::tr("whose L is a multiple of the period")),
        trait(moves % 2 == 1, Phrase::tr("whose L is odd"), Phrase::tr("whose L is even")),
        trait(walk.tail() > 0, Phrase::tr("whose start is not on the cycle"),
              Phrase::tr("whose start is on the cycle")),
        trait(walk.tail() % walk.period() != 0, Phrase::tr("whose tail is no multiple of the period")),
        amount(moves, Phrase::tr("whose L is at least %1"), Phrase::tr("whose L is at most %1")),
        amount(walk.tail(), Phrase::tr("whose tail is at least %1")),
        amount(walk.period(), Phrase::tr("whose period is at least %1"),
               Phrase::tr("whose period is at most %1")),
        amount(lapEnd, Phrase::tr("whose tail and period add up to at least %1")),
    };
}

std::vector<Feature> journeyFeatures(const Maze& maze, const RobotWalk& walk) {
    const Journey journey(maze, walk, maze.moves);
    const auto [top, right, bottom, left] = journey.facesEdge;
    const RobotState start = *maze.robot;
    const RobotState end = walk.stateAt(maze.moves);
    std::vector<Feature> features{
        trait(journey.mostTurns >= 1, Phrase::tr("where the robot turns"),
              Phrase::tr("where the robot never turns")),
        trait(journey.mostTurns >= 2, Phrase::tr("where one move needs at least two turns")),
        trait(journey.mostTurns >= 3, Phrase::tr("where one move needs three turns")),
        trait(top, Phrase::tr("where the robot faces the top edge")),
        trait(right, Phrase::tr("where the robot faces the right edge")),
        trait(bottom, Phrase::tr("where the robot faces the bottom edge")),
        trait(left, Phrase::tr("where the robot faces the left edge")),
        trait(top || left, Phrase::tr("where the robot faces the top or left edge")),
        trait(bottom || right, Phrase::tr("where the robot faces the bottom or right edge")),
        trait(top || right || bottom || left, Phrase::tr("where the robot faces an edge of the maze")),
        trait(journey.facesWall, Phrase::tr("where the robot faces a # cell")),
        trait(journey.returnsToStart, Phrase::tr("where the robot comes back to its start cell")),
        trait(journey.crossesItself, Phrase::tr("where the robot comes back to a cell with another heading")),
        trait(isBlocked(maze.grid, start), Phrase::tr("where the robot starts with its way blocked"),
              Phrase::tr("where the robot starts with its way free")),
        trait(isBlocked(maze.grid, end), Phrase::tr("where the robot ends with its way blocked")),
        trait(indexOf(start.heading) % 2 == 0, Phrase::tr("where the robot starts facing N or S"),
              Phrase::tr("where the robot starts facing E or W")),
        trait(start.cell.row == 0 || start.cell.column == 0,
              Phrase::tr("where the robot starts in the first row or column")),
        trait(start.cell.row == maze.grid.height() - 1, Phrase::tr("where the robot starts in the last row")),
        trait(start.cell.column == maze.grid.width() - 1,
              Phrase::tr("where the robot starts in the last column")),
        trait(start.cell.row != start.cell.column, Phrase::tr("whose start's row and column differ")),
        amount(journey.furthest.row + 1, Phrase::tr("where the robot reaches row %1")),
        amount(journey.furthest.column + 1, Phrase::tr("where the robot reaches column %1")),
    };
    for (const Heading heading : allHeadings) {
        const char letter = headingLetter(heading);
        features.insert(
            features.end(),
            {trait(start.heading == heading, Phrase::tr("where the robot starts facing %2"),
                   Phrase::tr("where the robot does not start facing %2"), letter),
             trait(end.heading == heading, Phrase::tr("where the robot ends facing %2"), {}, letter),
             trait(journey.movesAlong[indexOf(heading)], Phrase::tr("where the robot makes a move to the %2"),
                   {}, letter)});
    }
    return features;
}

/// Many programs follow the walk until it repeats, however small L is.
std::vector<Feature> endlessFeatures(const Maze& maze, const RobotWalk& walk) {
    const Journey journey(maze, walk, walk.tail() + walk.period());
    const auto [top, right, bottom, left] = journey.facesEdge;
    return {
        trait(top || left, Phrase::tr("where the robot would in time face the top or left edge")),
        trait(bottom || right, Phrase::tr("where the robot would in time face the bottom or right edge")),
        trait(journey.mostTurns >= 2,
              Phrase::tr("where the robot would in time need two turns for one move")),
        trait(journey.returnsToStart,
              Phrase::tr("where the robot would in time come back to its start cell")),
    };
}

}  // namespace

std::vector<Feature> robotFeatures(const Maze& maze) {
    const RobotWalk walk(maze);
    std::vector<Feature> features = sizeFeatures(maze.grid);
    for (const auto group : {lapFeatures, journeyFeatures, endlessFeatures})
        std::ranges::copy(group(maze, walk), std::back_inserter(features));
    return features;
}

}  // namespace mazestep
