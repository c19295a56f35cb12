// The entries of the robot problem's Examiner.
#pragma once

#include "judge/evidence/survey.hpp"

namespace mazestep {

/// A survey of a failure that is no larger keeps to these.
inline constexpr int surveySide = 7;
inline constexpr std::uint64_t surveyMoves = 30'000;

Maze robotSurveyCase(Random& random, const Maze& failure);
std::vector<Maze> robotTwins(Random& random, const Maze& maze);
std::vector<Feature> robotFeatures(const Maze& maze);
std::vector<AnswerPattern> robotPatterns(const Survey& survey);
std::vector<Fact> misprintedHeadings(const Survey& survey);
std::optional<Diagnosis> diagnoseRobot(Survey& survey);
std::optional<Diagnosis> arraysTooSmall(const Survey& survey);
NextStep robotNextStep(const Maze& maze, const std::string& given, const Trace& trace,
                       const TestOptions& options);

/// The state that the program printed. If it printed none, this lies outside every maze.
RobotState givenIn(const Answered& answered);
/// Whether the answer is right for L without its bits from this one on.
bool losesBitsFrom(int bit, const Answered& answered);

}  // namespace mazestep
