#pragma once

#include <string>

#include "puzzles/tilt/explain/search_lesson.hpp"
#include "session/course.hpp"

namespace mazestep {

enum class TiltChapter : std::uint8_t { Question, EverySequence, NoRepeats, Sets, Why, Writing };

/// `search` is null until the search is built, and in the chapters that have none.
Chapter tiltChapter(TiltChapter chapter, const LessonBoard& board, const SearchLesson* search);

/// The tilts that a chapter without a lesson of its own replays.
std::string sequenceToReplay(TiltChapter chapter, const LessonBoard& board);

}  // namespace mazestep
