#pragma once

#include <QPainter>

#include "judge/evidence/evidence.hpp"
#include "render/animation.hpp"

namespace mazestep {

/// Draws the path that the user's program printed beside the right one, and marks its first wrong step.
void paintTrace(QPainter& painter, const PaintContext& context, const Trace& trace);

}  // namespace mazestep
