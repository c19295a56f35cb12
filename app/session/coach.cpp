#include "session/coach.hpp"

#include <utility>

#include "render/text.hpp"
#include "session/session.hpp"

namespace mazestep {

Coach::Coach(Session& session) : Director(session), checkJob_(session.jobs()) {}

void Coach::setAttempt(Attempt attempt) {
    attempt_ = std::move(attempt);
    isSubmitted_ = false;
    session().refresh(Change::Direction);
}

void Coach::reveal() {
    if (!std::exchange(isRevealed_, true)) session().refresh(Change::Direction | Change::Secrecy);
}

void Coach::submit() {
    isSubmitted_ = true;
    if (check_ && check_->mark != Mark::Malformed) reveal();
}

void Coach::leaveCase() {
    attempt_ = {};
    isRevealed_ = false;
}

bool Coach::hidesAnswer() const {
    return session().hidesAnswerOf(session().caseIndex());
}

std::string Coach::shownClaim() const {
    return session().mode() == Mode::Try && attempt_.isClaim ? attempt_.answer : std::string();
}

void Coach::forgetResults() {
    checkedClaim_.clear();
    check_.reset();
    checkJob_.drop();
}

void Coach::update() {
    const std::string claim = shownClaim();
    if (claim == checkedClaim_) return;
    Coach::forgetResults();
    checkedClaim_ = claim;
    if (claim.empty() || !session().puzzle().lackOf(*session().maze()).isEmpty()) return;
    checkJob_.start(
        Text::tr("Checking your answer"),
        [this, kind = session().document().kind(), maze = *session().maze(), claim,
         limits = session().answers().limits()](const Job::Context& context) {
            return [this, check = checkAnswer(kind, maze, claim, {.limits = limits, .stop = context.stop})] {
                check_ = check;
                if (check.mark == Mark::Right || (isSubmitted_ && check.mark != Mark::Malformed)) reveal();
                session().refresh(Change::Direction);
            };
        });
    checkJob_.waitBriefly();
}

QString markText(Mark mark) {
    if (mark == Mark::Undecided) return Text::tr("? not judged");
    return mark == Mark::Right ? Text::tr("✓ right") : Text::tr("✗ wrong");
}

}  // namespace mazestep
