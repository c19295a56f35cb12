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

double cornerOffset(const Viewport& viewport) {
    return std::max(0.35 * viewport.cellSize(), 13.0);
}

void paintAnswer(QPainter& painter, const Stage& stage, RobotState state, bool isClaim) {
    if (!stage.viewport.shows(state.cell)) return;
    const double size = stage.viewport.markSize();
    const QPointF centre = stage.viewport.centreOf(state.cell);
    paintGhost(painter, centre, size, state.heading, isClaim, stage.theme);
    const QPointF corner = QPointF(1, isClaim ? 1 : -1) * std::max(cornerOffset(stage.viewport), 16.0);
    painter.save();
    painter.setFont(scaledFont(painter.font(), std::clamp(size / 90, 1.0, 2.2)));
    paintTag(painter, centre + corner, isClaim ? Text::tr("yours") : "L",
             isClaim ? stage.theme.bad : stage.theme.good, stage.theme);
    painter.restore();
}

}  // namespace

RobotFrame::RobotFrame(const RobotRun& run, std::uint64_t step)
    : run_(run), step_(step), before_(run.spec().maze.robot.value_or(RobotState{})), after_(before_) {
    if (!run.walk() || step == 0) return;
    before_ = run.walk()->stateAt(step - 1);
    after_ = run.walk()->stateAt(step);
}

QString RobotFrame::caption() const {
    if (!run_.walk()) return robotLack(run_.spec().maze);
    return step_ == 0 ? fill(Text::tr("starts at %1"), answerText(after_)) : moveText(before_, after_);
}

std::optional<Cell> RobotFrame::focus() const {
    return run_.walk() ? std::optional(after_.cell) : std::nullopt;
}

/// The start and the cycle's entry each move to a corner of their own when something else is on their cell.
void RobotFrame::paintLandmarks(QPainter& painter, const Stage& stage) const {
    const Viewport& viewport = stage.viewport;
    const double size = viewport.markSize();
    const Cell start = run_.spec().maze.robot.value().cell;
    const std::optional<Cell> entry =
        run_.answer() ? std::optional(run_.walk()->stateAt(run_.walk()->tail()).cell) : std::nullopt;
    const auto place = [&](Cell cell, double down) {
        const auto isOnIt = [cell](const std::optional<RobotState>& state) {
            return state && state->cell == cell;
        };
        const bool isShared =
            start == entry || isOnIt(after_) || isOnIt(run_.answer()) || isOnIt(run_.spec().claimed);
        return viewport.centreOf(cell) + QPointF(-1, down) * (isShared ? cornerOffset(viewport) : 0);
    };
    if (entry && viewport.shows(*entry)) paintEntry(painter, place(*entry, 1), 0.85 * size, stage.theme);
    if (viewport.shows(start)) paintStart(painter, place(start, -1), size, stage.theme);
}

void RobotFrame::paintOverlay(QPainter& painter, const Stage& stage) const {
    if (!run_.spec().maze.robot) return;
    paintShortCycle(painter, stage, run_.shortCycle());
    if (run_.walk())
        paintRecentTrail(painter, stage, *run_.walk(), step_, walkerPoint(stage, before_, after_));
    if (run_.answer()) paintAnswer(painter, stage, *run_.answer(), false);
    if (run_.spec().claimed) paintAnswer(painter, stage, *run_.spec().claimed, true);
    paintLandmarks(painter, stage);
    paintWalker(painter, stage, before_, after_);
}

}  // namespace mazestep
