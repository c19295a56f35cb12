#include "puzzles/robot/robot_coach.hpp"

#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "puzzles/robot/robot_run.hpp"
#include "render/text.hpp"
#include "session/session.hpp"

namespace mazestep {

RunPlan RobotCoach::plan() const {
    return RunPlan::of(RobotSpec{
        .maze = *session().maze(), .claimed = parseRobotAnswer(shownClaim()), .hidesAnswer = hidesAnswer()});
}

void RobotCoach::inspect(Cell cell) {
    const auto* run = dynamic_cast<const RobotRun*>(session().run().get());
    if (run == nullptr || !run->walk()) return;
    Playback& playback = session().playback();
    if (const std::optional<std::uint64_t> step = nextVisit(*run->walk(), cell, playback.step()))
        playback.seek(*step);
}

QString RobotCoach::prompt() const {
    return fill(
        Text::tr("Where is the robot after %1 moves? Type it, or click a cell and turn with the arrow keys."),
        countText(session().maze()->moves));
}

void RobotCoach::type(const QString& text) {
    // People type "1, 4, w" too.
    setAttempt({.answer = text.toUpper().replace(',', ' ').simplified().toStdString(), .isClaim = true});
}

void RobotCoach::pick(Cell cell) {
    const std::optional<RobotState> old = parseRobotAnswer(shownClaim());
    claim({cell, old ? turnedRight(old->heading, old->cell == cell ? 1 : 0) : Heading::North});
}

void RobotCoach::steer(Heading heading) {
    if (const std::optional<RobotState> old = parseRobotAnswer(shownClaim())) claim({old->cell, heading});
}

void RobotCoach::claim(RobotState state) {
    setAttempt({.answer = answerText(state), .isClaim = true});
}

}  // namespace mazestep
