#include "puzzles/robot/explain/visit_lesson.hpp"

#include "puzzles/robot/explain/visit_frame.hpp"
#include "puzzles/robot/explain/visit_tags.hpp"
#include "puzzles/robot/lanes.hpp"
#include "puzzles/robot/robot_animation.hpp"
#include "render/figures.hpp"
#include "render/remark_animation.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

Figure trailSample(QColor Theme::* colour) {
    return [colour](QPainter& painter, QPointF centre, double size, const Theme& theme) {
        painter.setPen(
            QPen(theme.*colour, 3, colour == &Theme::tail ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(centre - QPointF(size / 2, 0), centre + QPointF(size / 2, 0));
    };
}

}  // namespace

VisitLesson::VisitLesson(const VisitLessonSpec& spec, const FirstVisits& visits)
    : grid_(spec.maze.grid),
      cells_(laneMap(grid_, nullptr)),
      script_(spec.maze, visits),
      trail_(visits),
      part_(spec.part),
      language_(spec.language) {}

std::uint64_t VisitLesson::firstStep() const {
    return part_ == VisitPart::Placing ? script_.visits().repeat() + 1 : 0;
}

Timeline VisitLesson::timeline() const {
    const std::uint64_t repeat = script_.visits().repeat();
    Timeline timeline{.goal = (part_ == VisitPart::Table ? repeat + 1 : script_.lastStep()) - firstStep()};
    // Each step from the repeat on is something to read, so playing waits at every one.
    for (std::uint64_t step = repeat - std::min(repeat, firstStep()); step < timeline.goal; ++step)
        timeline.pauses.push_back(step);
    return timeline;
}

std::unique_ptr<const Frame> VisitLesson::frameAt(std::uint64_t step) const {
    return visitFrame(*this, firstStep() + step);
}

std::vector<LegendItem> VisitLesson::legend() const {
    return {{Text::tr("start"), paintStart, 1.7},
            {Text::tr("first visit: step and heading"), paintTagSample},
            {Text::tr("tail"), trailSample(&Theme::tail)},
            {Text::tr("cycle"), trailSample(&Theme::cycle)},
            {Text::tr("cycle entry"), paintEntry, 1.7}};
}

QStringList VisitLesson::summary() const {
    return {fill(Text::tr("The table of first visits, for L = %1"), countText(script_.moves()))};
}

std::shared_ptr<const Animation> VisitLessonSpec::build(const std::stop_token& stop) const {
    const RobotSpec bare{.maze = maze, .hidesAnswer = true};
    if (!canWalk(maze)) return bare.build(stop);
    if (const std::optional<FirstVisits> visits = FirstVisits::of(maze, limits, stop))
        return std::make_shared<const VisitLesson>(*this, *visits);
    if (stop.stop_requested())
        return withRemark(bare.build(stop), [] { return Text::tr("The search was stopped."); });
    return withRemark(bare.build(stop), [] {
        return Text::tr("The table of this walk does not fit the limits. Watch shows its tail and cycle.");
    });
}

}  // namespace mazestep
