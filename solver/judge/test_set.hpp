// The built-in tests. They are ours, since the judge never published its own.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/random.hpp"
#include "mazestep/maze.hpp"

namespace mazestep {

/// How one built-in test is made.
struct TestPlan {
    std::string_view name;
    std::vector<Maze> (*make)(Random& random) = nullptr;
};

struct TestFile {
    std::string name;
    std::vector<Maze> cases;
};

std::size_t builtInTestCount(Kind kind);

/// Makes a judge-legal test, which is the same on every system. Another seed gives other mazes of the same
/// plan.
TestFile builtInTest(Kind kind, std::size_t index, std::uint64_t seed = 0);

/// Returns the results of make(0) to make(count - 1), which are called in that order.
template <typename Make>
std::vector<Maze> casesFrom(int count, const Make& make) {
    std::vector<Maze> cases;
    cases.reserve(count);
    for (int index = 0; index < count; ++index) cases.push_back(make(index));
    return cases;
}

}  // namespace mazestep
