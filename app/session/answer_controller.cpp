#include "session/answer_controller.hpp"

#include <utility>

#include "render/text.hpp"
#include "session/session.hpp"

namespace mazestep {

AnswerController::AnswerController(Session& session)
    : CaseController(session), check_(session.jobs(), [this] { onChecked(); }) {}

void AnswerController::setAttempt(Attempt attempt) {
    attempt_ = std::move(attempt);
    isSubmitted_ = false;
    session().refresh(Change::Controller);
}

void AnswerController::reveal() {
    if (!std::exchange(isRevealed_, true)) session().refresh(Change::Controller | Change::Secrecy);
}

void AnswerController::submit() {
    isSubmitted_ = true;
    if (check() && check()->mark != Mark::Malformed) reveal();
}

void AnswerController::leaveCase() {
    attempt_ = {};
    isRevealed_ = false;
}

bool AnswerController::hidesAnswer() const {
    return session().hidesAnswerOf(session().caseIndex());
}

std::string AnswerController::shownClaim() const {
    if (session().mode() == Mode::Judge) return session().checker().shownAnswer();
    return session().mode() == Mode::Try && attempt_.isClaim ? attempt_.answer : std::string();
}

void AnswerController::forgetResults() {
    check_.forget();
}

void AnswerController::update() {
    const std::string claim = shownClaim();
    if (session().mode() != Mode::Try || claim.empty() ||
        !session().puzzle().lackOf(*session().maze()).isEmpty())
        return check_.forget();
    const auto work = [kind = session().document().kind(), maze = *session().maze(), claim,
                       limits = session().answers().limits()](const std::stop_token& stop) {
        return checkAnswer(kind, maze, claim, {.limits = limits, .stop = stop});
    };
    if (check_.request(claim, Text::tr("Checking your answer"), work)) check_.waitBriefly();
}

void AnswerController::onChecked() {
    const Mark mark = check()->mark;
    if (mark == Mark::Right || (isSubmitted_ && mark != Mark::Malformed)) reveal();
    session().refresh(Change::Controller);
}

QString markText(Mark mark) {
    if (mark == Mark::Undecided) return Text::tr("? not judged");
    if (mark == Mark::Malformed) return Text::tr("✗ failed");
    return mark == Mark::Right ? Text::tr("✓ right") : Text::tr("✗ wrong");
}

}  // namespace mazestep
