#include "session/session.hpp"

#include <algorithm>
#include <utility>

namespace mazestep {

Session::Session() {
    connect(&document_, &Document::opened, this, &Session::onOpened);
    connect(&document_, &Document::edited, this, &Session::onEdited);
    connect(&answers_, &AnswerSheet::changed, this, [this] { refresh(Change::Answers); });
}

const Maze* Session::maze() const {
    return index_ < document_.cases().size() ? &document_.cases()[index_] : nullptr;
}

void Session::onOpened(bool isReload) {
    const std::size_t count = document_.cases().size();
    Changes changes = Change::Mazes;
    answers_.forgetAll();
    forgetResults();
    // A file that is opened in Judge is there for the program to be run on.
    if (!isReload && mode_ != Mode::Judge && std::exchange(mode_, Mode::Watch) != Mode::Watch)
        changes |= Change::Mode;
    if (!isReload || index_ >= count || shownKind_ != document_.kind()) {
        index_ = isReload && count > 0 ? std::min(index_, count - 1) : 0;
        leaveCase();
        changes |= Change::Case;
    }
    shownKind_ = document_.kind();
    refresh(changes);
    answers_.solveFrom(index_);
}

void Session::onEdited(std::size_t index, bool removed, bool inserted) {
    Changes changes = Change::Mazes;
    answers_.forget(index, removed, inserted);
    forgetResults();
    if (index != index_ || removed != inserted) {
        index_ = std::min(index, std::max<std::size_t>(document_.cases().size(), 1) - 1);
        leaveCase();
        changes |= Change::Case;
    }
    refresh(changes);
    answers_.solveFrom(index_);
}

void Session::showCase(std::size_t index) {
    if (index == index_ || index >= document_.cases().size()) return;
    index_ = index;
    leaveCase();
    refresh(Change::Case);
    answers_.prefer(index_);
}

void Session::leaveCase() {
    forgetResults();
    for (CaseController* controller : controllers_.all()) controller->leaveCase();
    viewport_ = {};
    dropAnimation();
}

void Session::forgetResults() {
    for (CaseController* controller : controllers_.all()) controller->forgetResults();
}

void Session::dropAnimation() {
    animationBuild_.forget();
    playsOnArrival_ = false;
    setAnimation(nullptr);
    playback_.seek(0);
}

void Session::setMode(Mode mode) {
    const CaseController* before = &controllers_.active();
    if (std::exchange(mode_, mode) == mode) return;
    if (&controllers_.active() != before) dropAnimation();
    // An endless animation has the same steps in Watch and in Try, so the user can stay where they were.
    const bool keepsStep = playback_.timeline().isEndless && mode != Mode::Edit && !hidesAnswerOf(index_);
    playback_.seek(keepsStep ? playback_.step() : 0);
    refresh(Change::Mode);
}

bool Session::hidesAnswerOf(std::size_t index) const {
    return hidesAnswers_ || (mode_ == Mode::Try && (index != index_ || !answerController().isRevealed()));
}

void Session::setHidesAnswers(bool hides) {
    if (std::exchange(hidesAnswers_, hides) == hides) return;
    if (hides) dropAnimation();  // it would show the answer until the new one is built
    refresh(Change::Secrecy);
}

void Session::setCourse(const CourseChoices& choices) {
    if (std::exchange(course_, choices) != choices) refresh(Change::Controller);
}

void Session::setLimits(const TiltLimits& limits) {
    if (limits == answers_.limits()) return;
    forgetResults();
    answers_.setLimits(limits);
    refresh(Change::Limits);
    answers_.solveFrom(index_);
}

void Session::resumeSolving() {
    answers_.forgetStopped();
    if (!answers_.isWorking() || answer() == nullptr) answers_.prefer(index_);
    if (!answers_.isWorking()) answers_.solveFrom(index_);
}

void Session::refresh(Changes changes) {
    if (maze() != nullptr) {
        CaseController& controller = controllers_.active();
        controller.update();
        const AnimationPlan plan = controller.plan();
        if (animationBuild_.request(plan, controller.jobLabel(),
                                    [plan](const std::stop_token& stop) { return plan.build(stop); }))
            animationBuild_.waitBriefly();
    }
    emit changed(animation_ ? changes : changes | Change::Animation);
}

void Session::onAnimationBuilt() {
    setAnimation(*animationBuild_.result());
    if (std::exchange(playsOnArrival_, false)) playFromStart();
    emit changed(Change::Animation);
}

void Session::onAnimationFailed() {
    playsOnArrival_ = false;
    // The old picture would be taken for that of the new maze. Clearing it may call refresh(), so that is
    // done only once.
    if (!animation_) return;
    setAnimation(nullptr);
    emit changed(Change::Animation);
}

void Session::playFromStart() {
    playsOnArrival_ = animationBuild_.isRunning();
    playback_.seek(0);
    if (!playsOnArrival_) playback_.setPlaying(true);
}

void Session::setAnimation(std::shared_ptr<const Animation> animation) {
    frame_.reset();
    animation_ = std::move(animation);
    playback_.setTimeline(animation_ ? animation_->timeline() : Timeline{});
}

const Frame* Session::frame() {
    if (animation_ && (!frame_ || frameStep_ != playback_.step())) {
        frameStep_ = playback_.step();
        frame_ = animation_->frameAt(frameStep_);
    }
    return frame_.get();
}

}  // namespace mazestep
