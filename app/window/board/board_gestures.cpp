#include "window/board/board_gestures.hpp"

#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

void goToNextVisit(Playback& playback, const RobotWalk& walk, Cell cell) {
    if (const std::optional<std::uint64_t> step = nextVisit(walk, cell, playback.step()))
        playback.seek(*step);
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
