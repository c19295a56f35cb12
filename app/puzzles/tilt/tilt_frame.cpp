#include "puzzles/tilt/tilt_frame.hpp"

#include "mazestep/compass.hpp"
#include "puzzles/tilt/tilt_figures.hpp"
#include "render/board_painter.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {

QString TiltFrame::caption() const {
    if (step_ == 0) return fill(Text::tr("the ball may be on any free cell: %1 in all"), ballsLeft());
    return fill(Text::tr("tilted %1: %2 dropped, %3 merged, %4 left"), run_.stepLetters()[step_ - 1],
                roll_.dropped, roll_.balls->from.size() - roll_.dropped - ballsLeft(), ballsLeft());
}

void TiltFrame::addPieces(Pieces& pieces, const Stage& stage) const {
    const BallMotion motion(roll_, run_.cells(), stage);
    pieces.setFigure(motion.ballSize(), ballFigure(&Theme::cycle),
                     blend(stage.theme.floor, stage.theme.cycle, 0.6));
    motion.forEachVisible([&](const BallMotion::Ball& ball) { pieces.add(ball.centre, ball.scale); });
}

void TiltFrame::paintOverlay(QPainter& painter, const Stage& stage) const {
    paintSmallHoles(painter, stage, run_.cells());
    if (step_ > 0) paintTiltArrow(painter, stage, headingOfTilt(run_.stepLetters()[step_ - 1]).value());
    if (!run_.followedPath().empty()) paintFollowedBall(painter, stage);
}

void TiltFrame::paintFollowedBall(QPainter& painter, const Stage& stage) const {
    constexpr std::size_t longestTrail = 200;
    const std::vector<Cell>& path = run_.followedPath();
    const std::size_t step = std::min<std::size_t>(step_, path.size() - 1);
    BallMotion::Ball ball =
        BallMotion(roll_, run_.cells(), stage).between(path[step > 0 ? step - 1 : 0], path[step]);
    if (step < step_) ball = {stage.viewport.centreOf(path.back()), 0};

    QPolygonF trail;
    for (std::size_t at = step - std::min(step, longestTrail); at < step; ++at)
        trail << stage.viewport.centreOf(path[at]);
    const double size = stage.viewport.markSize();
    painter.setPen(
        QPen(stage.theme.tail, std::min(size * 0.1, 5.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(trail << ball.centre);
    paintStart(painter, stage.viewport.centreOf(path.front()), size, stage.theme);
    if (ball.scale <= 0) return;
    paintBall(painter, ball.centre, 1.4 * size * ball.scale, stage.theme.ink, stage.theme);
    paintBall(painter, ball.centre, 1.2 * size * ball.scale, stage.theme.tail, stage.theme);
}

}  // namespace mazestep
