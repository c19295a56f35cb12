#include "render/overlays.hpp"

#include <algorithm>

#include "mazestep/compass.hpp"
#include "render/ball_motion.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

/// Marks stay readable however small the cells are.
double markSize(const Viewport& viewport) {
    return std::max(viewport.cellSize(), 26.0);
}

bool isInView(const Viewport& viewport, Cell cell) {
    return viewport.visibleCells().contains(cell.column, cell.row);
}

void paintAnswer(QPainter& painter, const Frame& frame, RobotState state, bool isClaim) {
    if (!isInView(frame.viewport, state.cell)) return;
    const double size = markSize(frame.viewport);
    const QPointF centre = frame.viewport.centreOf(state.cell);
    paintGhost(painter, centre, size, state.heading, isClaim, frame.theme);
    const QPointF corner = QPointF(1, isClaim ? 1 : -1) * std::max(0.38 * size, 16.0);
    paintTag(painter, centre + corner, isClaim ? Text::tr("yours") : "L",
             isClaim ? frame.theme.bad : frame.theme.good, frame.theme);
}

void paintWalker(QPainter& painter, const Frame& frame) {
    const Moment& moment = frame.moment;
    const int turns = turnsBetween(moment.before.heading, moment.after.heading);
    const double turning = turns / (turns + 2.0);  // the share of the step that goes on turning
    const double turned = turns == 0 ? 0 : std::min(frame.progress / turning, 1.0);
    const double moved = std::max(frame.progress - turning, 0.0) / (1 - turning);
    if (!isInView(frame.viewport, moment.before.cell) && !isInView(frame.viewport, moment.after.cell)) return;
    const QPointF from = frame.viewport.centreOf(moment.before.cell);
    paintRobot(painter, from + (frame.viewport.centreOf(moment.after.cell) - from) * moved,
               markSize(frame.viewport), static_cast<double>(moment.before.heading) + turned * turns,
               frame.theme);
}

void paintLowSide(QPainter& painter, const Frame& frame, Heading heading) {
    constexpr double width = 4;
    const QRectF board = frame.viewport.visibleRect();
    const std::array bars{QRectF(board.left(), board.top() - width, board.width(), width),
                          QRectF(board.right(), board.top(), width, board.height()),
                          QRectF(board.left(), board.bottom(), board.width(), width),
                          QRectF(board.left() - width, board.top(), width, board.height())};
    painter.fillRect(bars[indexOf(heading)], frame.theme.cycle);
}

void paintFollowedBall(QPainter& painter, const Frame& frame) {
    constexpr std::size_t longestTrail = 200;
    const std::vector<Cell>& path = frame.scene.followedPath;
    const std::size_t step = std::min<std::size_t>(frame.moment.step, path.size() - 1);
    BallMotion::Ball ball = BallMotion(frame).between(path[step > 0 ? step - 1 : 0], path[step]);
    if (step < frame.moment.step) ball = {frame.viewport.centreOf(path.back()), 0};

    QPolygonF trail;
    for (std::size_t at = step - std::min(step, longestTrail); at < step; ++at)
        trail << frame.viewport.centreOf(path[at]);
    const double size = markSize(frame.viewport);
    painter.setPen(
        QPen(frame.theme.tail, std::min(size * 0.1, 5.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(trail << ball.centre);
    paintStart(painter, frame.viewport.centreOf(path.front()), size, frame.theme);
    if (ball.scale <= 0) return;
    paintBall(painter, ball.centre, 1.4 * size * ball.scale, frame.theme.ink, frame.theme);
    paintBall(painter, ball.centre, 1.2 * size * ball.scale, frame.theme.tail, frame.theme);
}

}  // namespace

void paintRobotOverlay(QPainter& painter, const Frame& frame) {
    const Scene& scene = frame.scene;
    const std::optional<RobotState>& start = scene.spec.maze.robot;
    if (!start) return;
    if (scene.answer) paintAnswer(painter, frame, *scene.answer, false);
    if (scene.claimed) paintAnswer(painter, frame, *scene.claimed, true);
    const double size = markSize(frame.viewport);
    if (scene.walk && scene.answer) {
        const Cell entry = scene.walk->stateAt(scene.walk->tail()).cell;
        if (isInView(frame.viewport, entry))
            paintEntry(painter, frame.viewport.centreOf(entry), size, frame.theme);
    }
    if (isInView(frame.viewport, start->cell))
        paintStart(painter, frame.viewport.centreOf(start->cell), size, frame.theme);
    paintWalker(painter, frame);
}

void paintTiltOverlay(QPainter& painter, const Frame& frame) {
    if (frame.moment.step > 0)
        if (const std::optional<Heading> heading =
                headingOfTilt(frame.scene.spec.sequence[frame.moment.step - 1]))
            paintLowSide(painter, frame, *heading);
    if (!frame.scene.followedPath.empty()) paintFollowedBall(painter, frame);
}

}  // namespace mazestep
