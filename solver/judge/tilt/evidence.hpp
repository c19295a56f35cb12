// The entries of the tilt problem's Examiner.
#pragma once

#include "judge/evidence/survey.hpp"

namespace mazestep {

Maze tiltSurveyCase(Random& random, const Maze& failure);
std::vector<Maze> tiltTwins(Random& random, const Maze& maze);
std::vector<Feature> tiltFeatures(const Maze& maze);
std::vector<AnswerPattern> tiltPatterns(const Survey& survey);
std::vector<Fact> sequenceFacts(const Survey& survey);
std::optional<Diagnosis> diagnoseTilt(Survey& survey);
NextStep tiltNextStep(const Maze& maze, const std::string& given, const Trace& trace,
                      const TestOptions& options);

bool isRefusal(const Answered& answered);
/// Whether the text is a sequence that drains the case's board.
bool drainsWith(const Answered& answered, std::string_view sequence);

}  // namespace mazestep
