#include <algorithm>
#include <array>

#include "judge/generate.hpp"
#include "judge/simplify.hpp"
#include "judge/tilt/evidence.hpp"
#include "judge/tilt/problem.hpp"

namespace mazestep {

Maze tiltSurveyCase(Random& random, const Maze& failure) {
    const int side = longestSideOf(failure) > smallSide ? tiltMaxSide : smallSide + 1;
    // Few boards with scattered walls are near the limit of 10 tilts, or need a reversal.
    const int draw = random.between(0, 99);
    if (draw < 8) return caseOfShape(Kind::Tilt, "reversal", random, {7, 7});
    if (draw < 24)
        return caseOfShape(Kind::Tilt, draw < 16 ? "exactly-10" : "exactly-11", random,
                           drawSize(random, 6, side));
    const std::array shapes{"random", "hole-top", "hole-right", "hole-bottom", "hole-left"};
    const char* shape = random.pick(shapes);
    return caseOfShape(Kind::Tilt, shape, random, drawSize(random, draw < 50 ? 3 : 5, side));
}

std::vector<Maze> tiltTwins(Random& /*random*/, const Maze& maze) {
    const Grid& board = maze.grid;
    std::vector<Maze> twins = simplerMazes(Kind::Tilt, maze);
    twins.resize(std::min<std::size_t>(twins.size(), 8));
    twins.push_back({Grid(board.height(), board.width(),
                          [&](Cell cell) { return board.at({cell.row, board.width() - 1 - cell.column}); })});
    return twins;
}

}  // namespace mazestep
