#pragma once

#include <functional>
#include <mazestep/input.hpp>
#include <string>
#include <vector>

#include "judge/judge.hpp"

namespace mazestep {

/// A contestant's program as a function, on a clock that counts its runs.
class ModelProgram {
public:
    /// Returns the line that it prints for a case, given the right one.
    using Answer = std::function<std::string(const Maze& maze, const std::string& right)>;

    ModelProgram(Kind kind, Answer answer) : kind_(kind), answer_(std::move(answer)) {}

    TestResult stress(std::uint64_t seed = 1);
    ProgramRun run(const std::string& input);

    TestOptions options{.clock = [this] { return 0.005 * runs; }};
    int runs = 0;

private:
    Kind kind_;
    Answer answer_;
};

/// Returns the facts, one a line.
std::string factsOf(const TestResult& result);

}  // namespace mazestep
