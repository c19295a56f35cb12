#include "puzzles/robot/robot_frame.hpp"

#include <algorithm>

#include "mazestep/output.hpp"
#include "puzzles/robot/robot_figures.hpp"
#include "puzzles/robot/robot_trail.hpp"
#include "puzzles/robot/robot_words.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

/// A small cell has no room for corners, and a mark beside it would be taken for one on its neighbour.
double cornerOffset(const Viewport& viewport) {
    return viewport.cellSize() < 26 ? 0 : 0.35 * viewport.cellSize();
}

void paintAnswer(QPainter& painter, const PaintContext& context, RobotState state, bool isClaim) {
    if (!context.viewport.shows(state.cell)) return;
    const double size = context.viewport.markSize();
    const QPointF centre = context.viewport.centreOf(state.cell);
    paintGhost(painter, centre, size, state.heading, isClaim, context.theme);
    const QPointF corner = QPointF(1, isClaim ? 1 : -1) * std::max(cornerOffset(context.viewport), 16.0);
    painter.save();
    painter.setFont(scaledFont(painter.font(), std::clamp(size / 90, 1.0, 2.2)));
    paintTag(painter, centre + corner, isClaim ? Text::tr("yours") : "L",
             isClaim ? context.theme.bad : context.theme.good, context.theme);
    painter.restore();
}

}  // namespace

RobotFrame::RobotFrame(const RobotAnimation& animation, std::uint64_t step)
    : animation_(animation),
      step_(step),
      before_(animation.spec().maze.robot.value_or(RobotState{})),
      after_(before_) {
    if (!animation.walk() || step == 0) return;
    before_ = animation.walk()->stateAt(step - 1);
    after_ = animation.walk()->stateAt(step);
}

QString RobotFrame::caption() const {
    if (!animation_.walk()) return robotLack(animation_.spec().maze);
    return step_ == 0 ? fill(Text::tr("starts at %1"), answerText(after_)) : moveText(before_, after_);
}

std::optional<Cell> RobotFrame::focus() const {
    return animation_.walk() ? std::optional(after_.cell) : std::nullopt;
}

/// The start and the cycle's entry each move to a corner of their own when something else is on their cell.
void RobotFrame::paintLandmarks(QPainter& painter, const PaintContext& context) const {
    const Viewport& viewport = context.viewport;
    const double size = viewport.markSize();
    const Cell start = animation_.spec().maze.robot.value().cell;
    const std::optional<Cell> entry =
        animation_.answer() ? std::optional(animation_.walk()->stateAt(animation_.walk()->tail()).cell)
                            : std::nullopt;
    const auto place = [&](Cell cell, double down) {
        const auto isOnIt = [cell](const std::optional<RobotState>& state) {
            return state && state->cell == cell;
        };
        const bool isShared = start == entry || isOnIt(after_) || isOnIt(animation_.answer()) ||
                              isOnIt(animation_.spec().claimed);
        return viewport.centreOf(cell) + QPointF(-1, down) * (isShared ? cornerOffset(viewport) : 0);
    };
    if (entry && viewport.shows(*entry)) paintEntry(painter, place(*entry, 1), 0.85 * size, context.theme);
    if (viewport.shows(start)) paintStart(painter, place(start, -1), size, context.theme);
}

void RobotFrame::paintOverlay(QPainter& painter, const PaintContext& context) const {
    if (!animation_.spec().maze.robot) return;
    paintShortCycle(painter, context, animation_.shortCycle());
    if (animation_.walk())
        paintRecentTrail(painter, context, *animation_.walk(), step_, walkerPoint(context, before_, after_));
    if (animation_.answer()) paintAnswer(painter, context, *animation_.answer(), false);
    if (animation_.spec().claimed) paintAnswer(painter, context, *animation_.spec().claimed, true);
    paintLandmarks(painter, context);
    paintWalker(painter, context, before_, after_);
}

}  // namespace mazestep
