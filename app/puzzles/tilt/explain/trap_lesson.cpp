#include "puzzles/tilt/explain/trap_lesson.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "mazestep/compass.hpp"
#include "mazestep/explain.hpp"
#include "puzzles/tilt/tilt_animation.hpp"
#include "puzzles/tilt/tilt_figures.hpp"
#include "render/figures.hpp"
#include "render/remark_animation.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

QString trapCellText(Cell cell) {
    return fill("(%1, %2)", cell.row + 1, cell.column + 1);
}

void paintRestingPlace(QPainter& painter, QPointF centre, double size, const Theme& theme) {
    const UnitCell unit(painter, centre, size);
    painter.setPen(unitPen(theme.ink, 0.06));
    painter.setBrush(theme.floor);
    painter.drawEllipse(QPointF(), 0.2, 0.2);
}

/// Arrows keep to the left, so that the two ways along a line lie apart.
void paintRollArrow(QPainter& painter, QPointF from, QPointF to, Heading heading, double size,
                    const QColor& colour) {
    const QPointF along = unitAlong(heading) * size;
    const QPointF left = unitAlong(turnedRight(heading, 3)) * size;
    const QPointF tip = to - along * 0.22 + left * 0.12;
    painter.setPen(QPen(colour, std::max(size * 0.045, 1.2), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from + along * 0.2 + left * 0.12, tip - along * 0.15);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, tip - along * 0.24 + left * 0.1, tip - along * 0.24 - left * 0.1});
}

/// Step k tries the tilts on place k - 1, and one more step gives the verdict.
class TrapLesson : public TiltLesson {
public:
    TrapLesson(LessonBoard board, Reach trap, const std::stop_token& stop)
        : TiltLesson(std::move(board), stop), trap_(std::move(trap)) {}

    const Reach& trap() const { return trap_; }

    Timeline timeline() const override { return {.goal = trap_.places.size() + 1, .restsAfterSteps = true}; }
    std::unique_ptr<const Frame> frameAt(std::uint64_t step) const override;
    std::vector<LegendItem> legend() const override {
        std::vector<LegendItem> items = TiltLesson::legend();
        items.push_back({Text::tr("resting place"), paintRestingPlace, 1.5});
        items.push_back(
            {Text::tr("tilt"), [](QPainter& painter, QPointF centre, double size, const Theme& theme) {
                 const QPointF half(size * 0.9, 0);
                 centre.ry() += size * 0.2;
                 paintRollArrow(painter, centre - half, centre + half, Heading::East, size * 1.7, theme.ink);
             }});
        return items;
    }
    QStringList summary() const override { return {Text::tr("Why impossible?")}; }
    QSizeF asideSize() const override { return {notesWidth, 120}; }

private:
    Reach trap_;
};

class TrapFrame : public TiltLessonFrame {
public:
    TrapFrame(const TrapLesson& lesson, std::size_t step, Cell ball)
        : TiltLessonFrame(lesson, std::vector{ball}), trap_(lesson.trap()), step_(step), ball_(ball) {}

    QString title(std::uint64_t step) const override {
        return isOver() ? Text::tr("Impossible") : Frame::title(step);
    }
    QString caption() const override {
        if (step_ == 0)
            return fill(Text::tr("A ball starts at %1. List every place where it can ever rest."),
                        trapCellText(ball_));
        if (isOver() && trap_.places.size() == 1)
            return fill(
                Text::tr("No tilt moves the ball at %1, so it never reaches a hole and no sequence works."),
                trapCellText(ball_));
        if (isOver())
            return fill(Text::tr("Every tilt from these %1 places stops on one of them, and none reaches a "
                                 "hole: a closed trap. So no sequence drops the ball from %2."),
                        countText(trap_.places.size()), trapCellText(ball_));
        QStringList moves;
        for (const Reach::Roll& move : rollsOfFirst(step_).subspan(rollsOfFirst(step_ - 1).size()))
            moves << fill(Text::tr("%1 stops at %2"), move.tilt, trapCellText(trap_.places[move.to]));
        if (moves.isEmpty()) return fill(Text::tr("No tilt moves the ball from %1."), trapCellText(ball_));
        return fill(Text::tr("From %1: %2. New places: %3."), trapCellText(ball_), moves.join(", "),
                    placesAfter(step_) - placesAfter(step_ - 1));
    }

    Notes notes() const override {
        return {.idea = Text::tr("The ball may start anywhere, so one start that never reaches a hole rules "
                                 "out every sequence."),
                .facts = {fill(Text::tr("Places found: %1"), countText(placesAfter(step_)))}};
    }

    /// The ball is painted with the overlay instead, so that it lies over the arrows.
    void addPieces(Pieces& /*pieces*/, const PaintContext& /*context*/) const override {}
    std::optional<Cell> focus() const override { return ball_; }

    void paintOverlay(QPainter& painter, const PaintContext& context) const override {
        // More figures than this would cover the board, so the rest wait for a closer view.
        constexpr int mostFigures = 600;
        TiltLessonFrame::paintOverlay(painter, context);
        const Viewport& viewport = context.viewport;
        const double size = std::max(viewport.cellSize(), 14.0);
        const QRect sight = viewport.visibleCells();
        int arrows = 0;
        for (const Reach::Roll& move : rollsOfFirst(step_)) {
            const Cell from = trap_.places[move.from];
            const Cell to = trap_.places[move.to];
            const bool isNew = move.from + 1 == step_;
            const QRect span = QRect::span({from.column, from.row}, {to.column, to.row});
            if (!span.intersects(sight) || (++arrows > mostFigures && !isNew)) continue;
            const QLineF line(viewport.centreOf(from), viewport.centreOf(to));
            const double share =
                isNew ? std::max(context.progress, std::min(1.0, 0.7 * size / line.length())) : 1;
            paintRollArrow(painter, line.p1(), line.pointAt(share), *headingOfTilt(move.tilt), size,
                           isNew ? context.theme.robot : context.theme.ink);
        }
        int places = 0;
        for (const Cell place :
             std::span(trap_.places)
                 .first(placesAfter(context.progress < 1 && step_ > 0 ? step_ - 1 : step_)))
            if (place != ball_ && viewport.shows(place) && ++places <= mostFigures)
                paintRestingPlace(painter, viewport.centreOf(place), size, context.theme);
        if (viewport.shows(ball_))
            paintBall(painter, viewport.centreOf(ball_), std::max(size, 22.0), context.theme.cycle,
                      context.theme);
    }

private:
    bool isOver() const { return step_ > trap_.places.size(); }

    std::span<const Reach::Roll> rollsOfFirst(std::size_t places) const {
        return {trap_.rolls.begin(), std::ranges::lower_bound(trap_.rolls, places, {}, &Reach::Roll::from)};
    }

    std::size_t placesAfter(std::size_t step) const {
        std::size_t count = 1;
        for (const Reach::Roll& move : rollsOfFirst(step)) count = std::max<std::size_t>(count, move.to + 1);
        return count;
    }

    const Reach& trap_;
    std::size_t step_;
    Cell ball_;
};

std::unique_ptr<const Frame> TrapLesson::frameAt(std::uint64_t step) const {
    const auto place = static_cast<std::size_t>(step == 0 || step > trap_.places.size() ? 0 : step - 1);
    return std::make_unique<const TrapFrame>(*this, static_cast<std::size_t>(step), trap_.places[place]);
}

}  // namespace

std::shared_ptr<const Animation> TrapLessonSpec::build(const std::stop_token& stop) const {
    if (std::optional<Reach> trap = reachOf(board.grid, start, board.limits, stop))
        return std::make_shared<const TrapLesson>(board, std::move(*trap), stop);
    return withRemark(TiltSpec{.board = board.grid, .solution = board.solution}.build(stop),
                      [] { return Text::tr("The search ended before the trap was mapped."); });
}

}  // namespace mazestep
