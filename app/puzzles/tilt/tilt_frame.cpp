#include "puzzles/tilt/tilt_frame.hpp"

#include "mazestep/compass.hpp"
#include "puzzles/tilt/tilt_figures.hpp"
#include "render/board_painter.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {

QString TiltFrame::caption() const {
    if (step_ == 0) return fill(Text::tr("the ball may be on any free cell: %1 in all"), ballsLeft());
    return fill(Text::tr("tilted %1: %2 dropped, %3 merged, %4 left"), animation_.stepLetters()[step_ - 1],
                roll_.dropped, roll_.balls->from.size() - roll_.dropped - ballsLeft(), ballsLeft());
}

void TiltFrame::addPieces(Pieces& pieces, const PaintContext& context) const {
    const BallMotion motion(roll_, animation_.cells(), context);
    pieces.setFigure(motion.ballSize(), ballFigure(&Theme::cycle),
                     blend(context.theme.floor, context.theme.cycle, 0.6));
    motion.addTo(pieces);
}

void TiltFrame::paintOverlay(QPainter& painter, const PaintContext& context) const {
    paintSmallHoles(painter, context, animation_.cells());
    if (step_ > 0)
        paintTiltArrow(painter, context, headingOfTilt(animation_.stepLetters()[step_ - 1]).value());
    if (!animation_.followedPath().empty()) paintFollowedBall(painter, context);
}

void TiltFrame::paintFollowedBall(QPainter& painter, const PaintContext& context) const {
    constexpr std::size_t longestTrail = 200;
    const std::vector<Cell>& path = animation_.followedPath();
    const std::size_t step = std::min<std::size_t>(step_, path.size() - 1);
    BallMotion::Ball ball =
        BallMotion(roll_, animation_.cells(), context).between(path[step > 0 ? step - 1 : 0], path[step]);
    if (step < step_) ball = {context.viewport.centreOf(path.back()), 0};

    QPolygonF trail;
    for (std::size_t at = step - std::min(step, longestTrail); at < step; ++at)
        trail << context.viewport.centreOf(path[at]);
    const double size = context.viewport.markSize();
    painter.setPen(
        QPen(context.theme.tail, std::min(size * 0.1, 5.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(trail << ball.centre);
    paintStart(painter, context.viewport.centreOf(path.front()), size, context.theme);
    if (ball.scale <= 0) return;
    paintBall(painter, ball.centre, 1.4 * size * ball.scale, context.theme.ink, context.theme);
    paintBall(painter, ball.centre, 1.2 * size * ball.scale, context.theme.tail, context.theme);
}

}  // namespace mazestep
