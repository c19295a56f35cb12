#include "judge/problem.hpp"

#include "judge/robot/problem.hpp"
#include "judge/tilt/problem.hpp"
#include "mazestep/input.hpp"

namespace mazestep {

const Problem& problemOf(Kind kind) {
    return kind == Kind::Robot ? robotProblem() : tiltProblem();
}

std::vector<Maze> easyCasesOf(Kind kind) {
    return readMazes(problemOf(kind).easyFile, {.kind = kind}).cases;
}

}  // namespace mazestep
