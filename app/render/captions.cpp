#include "render/captions.hpp"

#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

QString robotCaption(const Moment& moment) {
    if (moment.step == 0) return fill(Text::tr("starts at %1"), answerText(moment.after));
    const QString cell = fill("%1 %2", moment.after.cell.row + 1, moment.after.cell.column + 1);
    const auto faced = [&](std::size_t turns) {
        return headingLetter(turnedRight(moment.before.heading, turns));
    };
    switch (turnsBetween(moment.before.heading, moment.after.heading)) {
        case 0: return fill(Text::tr("moved %1 to %2"), faced(0), cell);
        case 1: return fill(Text::tr("blocked %1, turned %2, moved to %3"), faced(0), faced(1), cell);
        case 2:
            return fill(Text::tr("blocked %1 and %2, turned %3, moved to %4"), faced(0), faced(1), faced(2),
                        cell);
        default:
            return fill(Text::tr("blocked %1, %2 and %3, turned %4, moved to %5"), faced(0), faced(1),
                        faced(2), faced(3), cell);
    }
}

QString tiltCaption(const Scene& scene, const Moment& moment) {
    const std::size_t left = moment.balls->left.size();
    if (moment.step == 0) return fill(Text::tr("the ball may be on any free cell: %1 in all"), left);
    return fill(Text::tr("tilted %1: %2 dropped, %3 merged, %4 left"), scene.spec.sequence[moment.step - 1],
                moment.dropped, moment.balls->from.size() - moment.dropped - left, left);
}

QString causeOf(Interruption interruption) {
    if (interruption == Interruption::Stop) return Text::tr("The search was stopped.");
    return interruption == Interruption::Memory ? Text::tr("Memory ran out.") : Text::tr("Time ran out.");
}

}  // namespace

QString captionOf(const Scene& scene, const Moment& moment) {
    if (scene.spec.kind == Kind::Tilt) return tiltCaption(scene, moment);
    return scene.walk ? robotCaption(moment) : lackOf(Kind::Robot, scene.spec.maze);
}

QString placingOfGoal(const Timeline& timeline) {
    if (timeline.goal < timeline.tail) return Text::tr("L falls within the tail, before the cycle starts.");
    return fill("%1 + (%2 - %1) mod %3 = %4", timeline.tail, timeline.goal, timeline.period,
                timeline.fold(timeline.goal));
}

QString explanationOf(const TiltSolution& solution) {
    const std::size_t length = solution.sequence.value_or("").size();
    if (solution.stuck)
        return fill(Text::tr("Impossible: a ball at row %1, column %2 can never reach a hole."),
                    solution.stuck->row + 1, solution.stuck->column + 1);
    if (solution.status == TiltStatus::OverLimit)
        return fill(Text::tr("This board drains, but needs more than %1 tilts."), solution.lowerBound - 1);
    if (solution.status == TiltStatus::Optimal)
        return length == 0 ? Text::tr("There is no free cell, so no tilt is needed.")
                           : fill(Text::tr("Length %1, proved shortest."), length);
    if (solution.status == TiltStatus::Feasible)
        return fill(Text::tr("%1 This sequence of %2 works; none is shorter than %3."),
                    causeOf(solution.interruption), length, solution.lowerBound);
    return fill(Text::tr("%1 No sequence was found; none is shorter than %2."),
                causeOf(solution.interruption), solution.lowerBound);
}

QString boundsText(const TiltProgress& progress) {
    if (!progress.upperBound) return fill(Text::tr("at least %1 tilts"), progress.lowerBound);
    return fill(Text::tr("at least %1 tilts, at most %2"), progress.lowerBound, *progress.upperBound);
}

QString markText(Mark mark) {
    if (mark == Mark::Undecided) return Text::tr("? not judged");
    return mark == Mark::Right ? Text::tr("✓ right") : Text::tr("✗ wrong");
}

QString lackOf(Kind kind, const Maze& maze) {
    if (kind == Kind::Tilt || canWalk(maze)) return {};
    return maze.robot ? Text::tr("The robot is walled in: free a cell next to it.")
                      : Text::tr("This maze has no robot yet.");
}

}  // namespace mazestep
