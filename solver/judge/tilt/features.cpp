#include <algorithm>

#include "judge/evidence/size_features.hpp"
#include "judge/tilt/evidence.hpp"
#include "judge/tilt/problem.hpp"
#include "judge/tilt/set_graph.hpp"
#include "mazestep/compass.hpp"

namespace mazestep {
namespace {

using Move = SetGraph::Move;

std::vector<Feature> solutionFeatures(const Maze& maze) {
    const SetGraph graph(maze.grid);
    const std::size_t optimum = optimumOf(maze);
    const bool isSolvable = optimum <= judgeMaxTilts;
    const auto needsMoreThan = [&](const SetGraph::Allows& allows) {
        return isSolvable && !graph.drains(allows);
    };
    std::vector<Feature> features{
        trait(isSolvable, Phrase::tr("that have a solution"), Phrase::tr("whose answer is XHAE")),
        trait(!isSolvable && stuckCells(maze.grid).empty(),
              Phrase::tr("that drain, but only with more than 10 tilts")),
        trait(optimum == judgeMaxTilts, Phrase::tr("that need exactly 10 tilts")),
        trait(needsMoreThan([](const Move& move) { return move.last != turnedRight(move.tilt, 2); }),
              Phrase::tr("where every solution follows some tilt by its opposite")),
        trait(needsMoreThan([](const Move& move) { return move.leavesFewer; }),
              Phrase::tr("where every solution has a tilt that leaves the same number of balls")),
        amount(isSolvable ? optimum : 0, Phrase::tr("that need from %1 to 10 tilts")),
        amount(optimum, Phrase::tr("that fewer than %1 tilts cannot drain"),
               Phrase::tr("whose shortest solution has a length of at most %1")),
        amount(graph.size(), Phrase::tr("where 10 tilts can leave at least %1 different sets of balls")),
    };
    for (const Heading way : allHeadings)
        features.insert(
            features.end(),
            {trait(needsMoreThan([way](const Move& move) { return move.tilt != way; }),
                   Phrase::tr("where every solution has the tilt %2"), {}, tiltLetter(way)),
             trait(needsMoreThan([way](const Move& move) { return move.last || move.tilt != way; }),
                   Phrase::tr("where every solution starts with %2"), {}, tiltLetter(way))});
    return features;
}

std::vector<Feature> boardFeatures(const Grid& board) {
    const std::vector<Cell> balls = startCells(board);
    Heading holeSide = {};
    int longestRoll = 0;
    for (const Heading way : allHeadings) {
        const std::vector<Cell> ends = rollBalls(board, balls, tiltLetter(way));
        for (std::size_t ball = 0; ball < balls.size(); ++ball) {
            if (board.at(ends[ball]) == Tile::Hole) holeSide = way;
            longestRoll = std::max(longestRoll, std::abs(ends[ball].row - balls[ball].row +
                                                         ends[ball].column - balls[ball].column));
        }
    }
    return {
        trait(holeSide == Heading::North, Phrase::tr("whose hole is in the top row")),
        trait(holeSide == Heading::East, Phrase::tr("whose hole is in the right column")),
        trait(holeSide == Heading::South, Phrase::tr("whose hole is in the bottom row")),
        trait(holeSide == Heading::West, Phrase::tr("whose hole is in the left column")),
        trait(holeSide == Heading::North || holeSide == Heading::West,
              Phrase::tr("whose hole is at the top or on the left"),
              Phrase::tr("whose hole is at the bottom or on the right")),
        trait(indexOf(holeSide) % 2 == 0, Phrase::tr("whose hole is at the top or at the bottom"),
              Phrase::tr("whose hole is on the left or on the right")),
        amount(balls.size(), Phrase::tr("that have at least %1 free cells"),
               Phrase::tr("whose number of free cells is at most %1")),
        amount(longestRoll, Phrase::tr("where a ball can roll %1 cells or more")),
        amount(balls.back().row + 1, Phrase::tr("that have a free cell in row %1 or below")),
        amount(std::ranges::max(balls, {}, &Cell::column).column + 1,
               Phrase::tr("that have a free cell in column %1 or beyond")),
    };
}

}  // namespace

std::vector<Feature> tiltFeatures(const Maze& maze) {
    std::vector<Feature> features = solutionFeatures(maze);
    std::ranges::copy(sizeFeatures(maze.grid), std::back_inserter(features));
    std::ranges::copy(boardFeatures(maze.grid), std::back_inserter(features));
    return features;
}

}  // namespace mazestep
