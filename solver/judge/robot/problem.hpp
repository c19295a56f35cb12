// The robot problem, BOJ 13787, as the judge tools see it.
#pragma once

#include "judge/problem.hpp"

namespace mazestep {

inline constexpr int robotMaxSide = 100;
inline constexpr std::uint64_t judgeMaxMoves = 1'000'000'000'000'000'000;

const Problem& robotProblem();

// The functions below are the entries of robotProblem().
CaseCheck checkRobotAnswer(const Maze& maze, std::string_view answer, const CheckOptions& options);
std::span<const Shape> robotShapes();
Message robotLevelSummary(Level level);
std::optional<Maze> robotExercise(Random& random, Level level, std::optional<Size> wanted,
                                  const std::stop_token& stop);
std::vector<Maze> withSamePhase(const Maze& original, Maze changed);
std::vector<Maze> withFewerMoves(const Maze& maze);
Maze tellingRobotCase(Random& random, std::uint64_t index);
std::span<const TestPlan> robotTestSet();
Trace readRobotTrace(std::span<const Maze> cases, std::size_t index, std::string_view errors);

}  // namespace mazestep
