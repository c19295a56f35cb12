#include "session/check/coach.hpp"

#include <utility>

#include "mazestep/robot.hpp"
#include "render/text.hpp"

namespace mazestep {

Coach::Coach(Session& session) : session_(session), verdictJob_(session.jobs()), restJob_(session.jobs()) {
    connect(&session_, &Session::changed, this, &Coach::judgeClaim);
    connect(&session_, &Session::changed, this, &Coach::searchRest);
    connect(&session_.playback(), &Playback::changed, this, &Coach::searchRest);
}

void Coach::judgeClaim() {
    const Attempt& attempt = session_.attempt();
    std::optional<Question> question;
    const bool hasAnswer =
        session_.shows(Kind::Tilt) || (session_.shows(Kind::Robot) && canWalk(*session_.maze()));
    if (session_.mode() == Mode::Try && hasAnswer && attempt.isClaim && !attempt.answer.empty())
        question = {*session_.maze(), attempt.answer, session_.answers().limits()};
    if (std::exchange(judged_, question) == question) return;
    verdict_.reset();
    verdictJob_.drop();
    if (question) {
        verdictJob_.start(Text::tr("Checking your answer"), [this, kind = session_.document().kind(),
                                                             asked = *question](const Job::Context& context) {
            return [this, verdict = checkAnswer(kind, asked.maze, asked.text,
                                                {asked.limits, false, context.stop})] {
                verdict_ = verdict;
                emit changed();
            };
        });
        verdictJob_.hurry();
    }
    emit changed();
}

void Coach::searchRest() {
    std::optional<Question> question;
    if (session_.mode() == Mode::Try && session_.shows(Kind::Tilt)) {
        question = {*session_.maze(), session_.playedTilts(), session_.answers().limits()};
        question->limits.maxTilts.reset();
    }
    if (std::exchange(searched_, question) == question) return;
    rest_.reset();
    restJob_.drop();
    if (question) {
        restJob_.start(
            Text::tr("Finding the best way on"), [this, asked = *question](const Job::Context& context) {
                return [this, rest = solveTilt(asked.maze.grid, {asked.limits, asked.text, context.stop})] {
                    rest_ = rest;
                    emit changed();
                };
            });
        if (!session_.playback().isPlaying()) restJob_.hurry();
    }
    emit changed();
}

}  // namespace mazestep
