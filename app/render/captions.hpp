// The words that go with a scene, in the panels and in pictures.
#pragma once

#include <QString>

#include "judge/check.hpp"
#include "render/scene.hpp"

namespace mazestep {

/// What happens in the step: "blocked E and S, turned W, moved to 1 4".
QString captionOf(const Scene& scene, const Moment& moment);

/// How L folds into the first lap: "1 + (16 - 1) mod 8 = 8".
QString placingOfGoal(const Timeline& timeline);

/// Why the answer is what it is.
QString explanationOf(const TiltSolution& solution);

/// "at least 41 tilts, at most 156".
QString boundsText(const TiltProgress& progress);

QString markText(Mark mark);

/// What keeps a maze from having an answer; empty if nothing does.
QString lackOf(Kind kind, const Maze& maze);

}  // namespace mazestep
