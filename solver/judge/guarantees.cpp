#include "judge/guarantees.hpp"

#include <algorithm>

#include "judge/problem.hpp"
#include "mazestep/phrase.hpp"

namespace mazestep {

std::optional<BrokenGuarantee> brokenGuarantee(Kind kind, const Maze& maze) {
    const Problem& problem = problemOf(kind);
    const auto [shorter, longer] = std::minmax({maze.grid.height(), maze.grid.width()});
    if (shorter < problem.minSide || longer > problem.maxSide)
        return BrokenGuarantee{
            .cause = Phrase::tr("each side must be from %1 to %2").with(problem.minSide, problem.maxSide)};
    return problem.brokenGuarantee(maze);
}

}  // namespace mazestep
