#include "judge/test_set.hpp"

#include "judge/problem.hpp"

namespace mazestep {

std::size_t builtInTestCount(Kind kind) {
    return problemOf(kind).testSet().size();
}

TestFile builtInTest(Kind kind, std::size_t index, std::uint64_t seed) {
    const TestPlan& plan = problemOf(kind).testSet()[index];
    Random random(index, seed);
    return {.name = (index < 9 ? "0" : "") + std::to_string(index + 1) + '-' + std::string(plan.name),
            .cases = plan.make(random)};
}

}  // namespace mazestep
