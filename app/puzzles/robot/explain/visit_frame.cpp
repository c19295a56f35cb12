#include "puzzles/robot/explain/visit_frame.hpp"

#include <algorithm>
#include <cmath>

#include "puzzles/robot/explain/rho_diagram.hpp"
#include "puzzles/robot/explain/visit_tags.hpp"
#include "puzzles/robot/robot_figures.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

class VisitFrame : public NotedFrame {
public:
    VisitFrame(const VisitLesson& lesson, std::uint64_t step)
        : lesson_(lesson),
          script_(lesson.script()),
          visits_(script_.visits()),
          step_(step),
          phase_(script_.phaseAt(step)),
          shown_(script_.shownStep(step)) {}

    /// Past the repeat the steps are no longer the robot's, so they get names instead of numbers.
    QString title(std::uint64_t step) const override {
        switch (phase_) {
            case VisitPhase::Walk:
            case VisitPhase::Repeat: return Frame::title(step);
            case VisitPhase::Cycle: return Text::tr("Tail and cycle");
            case VisitPhase::FalseReturn: return Text::tr("A pitfall");
            case VisitPhase::Answer: return Text::tr("Answer");
            default: return Text::tr("Placing L");
        }
    }
    QString caption() const override { return script_.caption(step_); }
    std::optional<Cell> focus() const override { return visits_.stateAt(shown_).cell; }
    QString noteOn(Cell cell) const override {
        return lesson_.grid().at(cell) == Tile::Free ? script_.tableRow(cell, step_) : QString();
    }

    Notes notes() const override {
        Notes notes = script_.notes(step_);
        notes.program = &lesson_.program();
        notes.diagram = [this](QPainter& painter, const QRectF& rect, const Theme& theme, double progress) {
            RhoDiagram{.tail = visits_.tail(),
                       .period = visits_.period(),
                       .walked = walked(progress),
                       .robotAt = robotAt(progress),
                       .isColoured = isColoured(),
                       .goal = phase_ == VisitPhase::Answer ? std::optional(shown_) : std::nullopt}
                .paint(painter, rect, theme);
        };
        return notes;
    }

    void paintAside(QPainter& painter, const QRectF& rect, const PaintContext& context) const override {
        paintNotes(painter, rect, notes(), context.theme, context.progress);
    }

    void paintOverlay(QPainter& painter, const PaintContext& context) const override {
        paintTrail(painter, context);
        const bool hasArrived = context.progress >= 1 || step_ == 0;
        const VisitTags tags{
            .visits = visits_, .upTo = hasArrived ? step_ : step_ - 1, .isColoured = isColoured()};
        tags.paintAll(painter, context, hasArrived ? focus() : std::nullopt);
        paintLandmarks(painter, context);

        const double at = robotAt(context.progress);
        const auto reached = static_cast<std::uint64_t>(std::ceil(at));
        const PaintContext move{
            .viewport = context.viewport, .theme = context.theme, .progress = 1 - (std::ceil(at) - at)};
        paintWalker(painter, move, visits_.stateAt(reached - std::min<std::uint64_t>(reached, 1)),
                    visits_.stateAt(reached));
        if (hasArrived) tags.paintAroundRobot(painter, context, visits_.stateAt(shown_));
        if (hasArrived) paintCallout(painter, context);
    }

private:
    bool isColoured() const { return phase_ >= VisitPhase::Cycle; }

    double walked(double progress) const {
        return phase_ <= VisitPhase::Repeat ? robotAt(progress) : static_cast<double>(visits_.repeat());
    }

    /// The robot acts out the sums: it walks the tail, then a whole lap, then what is left.
    double robotAt(double progress) const {
        const auto shown = static_cast<double>(shown_);
        const auto tail = static_cast<double>(visits_.tail());
        if (phase_ <= VisitPhase::Repeat) return std::max(shown - 1 + progress, 0.0);
        if (progress >= 1) return shown;
        if (phase_ == VisitPhase::LeaveTail) return tail * progress;
        if (phase_ == VisitPhase::DropLaps && script_.moves() >= visits_.repeat())
            return std::lerp(tail, static_cast<double>(visits_.repeat()), progress);
        return phase_ == VisitPhase::AddTail ? std::lerp(tail, shown, progress) : shown;
    }

    void paintTrail(QPainter& painter, const PaintContext& context) const {
        const Theme& theme = context.theme;
        const double cell = context.viewport.cellSize();
        const double pixel = 1 / context.viewport.ratio();
        const double width = std::max(std::round(std::min(cell * 0.06, 6.0) / pixel), 1.0) * pixel;
        const double end = walked(context.progress);
        const auto stroke = [&](double from, double to, const QPen& pen) {
            lesson_.trail().paint(painter, context.viewport, from, to, pen);
        };
        if (isColoured()) {
            const auto tail = static_cast<double>(visits_.tail());
            QPen tailPen(theme.tail, width);
            if (cell >= 24) tailPen.setDashPattern({1.5, 2.5});
            stroke(0, tail, tailPen);
            // A short cycle is drawn boldly, so that it can be found after a long tail.
            stroke(tail, end, QPen(theme.cycle, visits_.period() < 200 ? std::max(width, 2.0) : width));
            return;
        }
        stroke(0, end, QPen(walkColour(theme), width));
        const double recent = std::max(3.0, 120 / cell);
        stroke(std::max(end - recent, 0.0), end, QPen(theme.robot, std::max(width, 3.0)));
    }

    void paintLandmarks(QPainter& painter, const PaintContext& context) const {
        const Viewport& viewport = context.viewport;
        const RobotState start = visits_.stateAt(0);
        const Cell entry = visits_.stateAt(visits_.tail()).cell;
        if (isColoured() && viewport.shows(entry))
            paintEntry(painter, viewport.centreOf(entry), viewport.markSize() * 0.8, context.theme);
        if (!viewport.shows(start.cell)) return;
        paintStart(painter, viewport.centreOf(start.cell), viewport.markSize() * 0.8, context.theme);
        if (phase_ == VisitPhase::FalseReturn)
            paintGhost(painter, viewport.centreOf(start.cell), viewport.markSize(), start.heading, true,
                       context.theme);
    }

    void paintCallout(QPainter& painter, const PaintContext& context) const {
        const Cell cell = visits_.stateAt(shown_).cell;
        if ((phase_ != VisitPhase::Repeat && phase_ != VisitPhase::Answer) || !context.viewport.shows(cell))
            return;
        const QString text = phase_ == VisitPhase::Repeat ? fill(Text::tr("again at %1"), countText(shown_))
                                                          : Text::tr("after L moves");
        const QFontMetricsF metrics(painter.font());
        const QRectF area = context.viewport.area();
        const double reach = std::max(context.viewport.markSize() * 0.55, 28.0) + metrics.height() * 0.7;
        const double half = std::min(metrics.horizontalAdvance(text) / 2, area.width() / 2);
        const QPointF centre = context.viewport.centreOf(cell);
        paintTag(
            painter,
            {std::clamp(centre.x(), area.left() + half, std::max(area.right() - half, area.left() + half)),
             centre.y() + (centre.y() - reach < area.top() ? reach : -reach)},
            text, phase_ == VisitPhase::Repeat ? context.theme.robot : context.theme.good, context.theme);
    }

    const VisitLesson& lesson_;
    const VisitScript& script_;
    const FirstVisits& visits_;
    std::uint64_t step_;
    VisitPhase phase_;
    std::uint64_t shown_;
};

}  // namespace

std::unique_ptr<const Frame> visitFrame(const VisitLesson& lesson, std::uint64_t step) {
    return std::make_unique<const VisitFrame>(lesson, step);
}

}  // namespace mazestep
