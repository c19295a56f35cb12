// The words for each step of the search.
#pragma once

#include "puzzles/tilt/explain/search_script.hpp"
#include "puzzles/tilt/explain/tilt_lesson.hpp"

namespace mazestep {

QString searchCaption(const SearchScript& script, const SearchStep& searchStep, const LessonBoard& board);
Notes searchNotes(const SearchScript& script, const SearchStep& searchStep, Language language);

/// Describes a set, as in "The set of the sequence “LU”: 5 balls, at depth 2".
QString setText(const SetSearch& search, std::size_t set);

}  // namespace mazestep
