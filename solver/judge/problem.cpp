#include "judge/problem.hpp"

#include "judge/robot/problem.hpp"
#include "judge/tilt/problem.hpp"

namespace mazestep {

const Problem& problemOf(Kind kind) {
    return kind == Kind::Robot ? robotProblem() : tiltProblem();
}

}  // namespace mazestep
