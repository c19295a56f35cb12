#include "puzzles/robot/robot_frame.hpp"

#include <algorithm>

#include "mazestep/output.hpp"
#include "puzzles/robot/robot_figures.hpp"
#include "puzzles/robot/robot_words.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

void paintAnswer(QPainter& painter, const Stage& stage, RobotState state, bool isClaim) {
    if (!stage.viewport.shows(state.cell)) return;
    const double size = stage.viewport.markSize();
    const QPointF centre = stage.viewport.centreOf(state.cell);
    paintGhost(painter, centre, size, state.heading, isClaim, stage.theme);
    const QPointF corner = QPointF(1, isClaim ? 1 : -1) * std::max(0.38 * size, 16.0);
    paintTag(painter, centre + corner, isClaim ? Text::tr("yours") : "L",
             isClaim ? stage.theme.bad : stage.theme.good, stage.theme);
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

void RobotFrame::paintOverlay(QPainter& painter, const Stage& stage) const {
    const std::optional<RobotState>& start = run_.spec().maze.robot;
    if (!start) return;
    const Viewport& viewport = stage.viewport;
    if (run_.answer()) paintAnswer(painter, stage, *run_.answer(), false);
    if (run_.spec().claimed) paintAnswer(painter, stage, *run_.spec().claimed, true);
    if (run_.answer()) {
        const Cell entry = run_.walk()->stateAt(run_.walk()->tail()).cell;
        if (viewport.shows(entry))
            paintEntry(painter, viewport.centreOf(entry), viewport.markSize(), stage.theme);
    }
    if (viewport.shows(start->cell))
        paintStart(painter, viewport.centreOf(start->cell), viewport.markSize(), stage.theme);
    paintWalker(painter, stage, before_, after_);
}

}  // namespace mazestep
