#pragma once

#include <vector>

#include "puzzles/tilt/explain/search_script.hpp"
#include "puzzles/tilt/tilt_animation.hpp"
#include "session/course.hpp"

namespace mazestep {

/// Asks which balls are left, at the first tilts that leave few enough to click.
std::vector<Question> rollQuestions(const TiltAnimation& replay);
/// Asks what the replay's second tilt does, which is the first one again.
std::vector<Question> repeatQuestions(const TiltAnimation& replay);
/// Asks whether a set is new, once where it is not and once where it is.
std::vector<Question> setQuestions(const SearchScript& script);

}  // namespace mazestep
