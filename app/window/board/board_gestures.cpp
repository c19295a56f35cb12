#include "window/board/board_gestures.hpp"

#include "grid/compass.hpp"
#include "mazestep/output.hpp"
#include "robot/visits.hpp"

namespace mazestep {
namespace {

void goToNextVisit(Playback& playback, const RobotWalk& walk, Cell cell) {
    const std::uint64_t now = walk.fold(playback.step());
    std::optional<std::uint64_t> wait;
    std::optional<std::uint64_t> earliest;
    for (const Heading heading : allHeadings) {
        const std::optional<std::uint64_t> first = firstStepIn(walk, {cell, heading});
        if (!first) continue;
        earliest = std::min(*first, earliest.value_or(*first));
        if (*first <= now && *first < walk.tail()) continue;
        const std::uint64_t steps = *first > now ? *first - now : *first + walk.period() - now;
        wait = std::min(steps, wait.value_or(steps));
    }
    if (wait && *wait <= ~playback.step())
        playback.seek(playback.step() + *wait);
    else if (earliest)
        playback.seek(*earliest);
}

void claimState(Session& session, RobotState state) {
    session.setAttempt({answerText(state), true, std::nullopt});
}

}  // namespace

void clickCell(Session& session, Cell cell) {
    const std::shared_ptr<const Scene> scene = session.scene();
    if (!scene) return;
    if (session.mode() == Mode::Watch) {
        if (scene->walk) goToNextVisit(session.playback(), *scene->walk, cell);
    } else if (session.shows(Kind::Robot)) {
        const RobotState old = scene->claimed.value_or(RobotState{{-1, -1}, Heading::North});
        claimState(session, {cell, turnedRight(old.heading, old.cell == cell ? 1 : 0)});
    } else {
        Attempt attempt = session.attempt();
        const bool follows = attempt.followed != cell && scene->spec.maze.grid.at(cell) == Tile::Free;
        attempt.followed = follows ? std::optional(cell) : std::nullopt;
        session.setAttempt(attempt);
        if (follows) session.playback().seek(0);
        if (follows) session.playback().setPlaying(true);
    }
}

void pressArrow(Session& session, Heading heading) {
    if (session.mode() == Mode::Watch) {
        if (heading == Heading::East) session.playback().stepForward();
        if (heading == Heading::West) session.playback().stepBack();
        if (heading == Heading::North) session.showCase(session.caseIndex() - 1);
        if (heading == Heading::South) session.showCase(session.caseIndex() + 1);
    } else if (session.shows(Kind::Tilt)) {
        session.tiltByHand(tiltLetter(heading));
    } else if (session.scene() && session.scene()->claimed) {
        claimState(session, {session.scene()->claimed.value_or(RobotState{}).cell, heading});
    }
}

}  // namespace mazestep
