#include "session/session.hpp"

#include <utility>

#include "mazestep/compass.hpp"
#include "render/text.hpp"

namespace mazestep {

Session::Session() {
    connect(&document_, &Document::opened, this, &Session::onOpened);
    connect(&document_, &Document::edited, this, &Session::onEdited);
    connect(&answers_, &AnswerSheet::changed, this, &Session::refresh);
}

const Maze* Session::maze() const {
    return index_ < document_.cases().size() ? &document_.cases()[index_] : nullptr;
}

void Session::onOpened(bool isReload) {
    const std::size_t count = document_.cases().size();
    answers_.forgetAll();
    dropOptimum();
    if (!isReload) mode_ = Mode::Watch;
    if (!isReload || index_ >= count || spec_.kind != document_.kind()) {
        index_ = isReload && count > 0 ? std::min(index_, count - 1) : 0;
        leaveCase();
    }
    answers_.solveFrom(index_);
}

void Session::onEdited(std::size_t index, bool removed, bool inserted) {
    answers_.forget(index, removed, inserted);
    dropOptimum();
    if (index != index_ || removed != inserted) {
        index_ = std::min(index, std::max<std::size_t>(document_.cases().size(), 1) - 1);
        leaveCase();
    }
    answers_.solveFrom(index_);
}

void Session::showCase(std::size_t index) {
    if (index == index_ || index >= document_.cases().size()) return;
    index_ = index;
    leaveCase();
    answers_.prefer(index_);
    refresh();
}

void Session::leaveCase() {
    dropOptimum();
    sceneJob_.drop();
    attempt_ = {};
    spec_ = {};
    setScene(nullptr);
    playback_.seek(0);
    emit caseShown();
}

void Session::dropOptimum() {
    optimumJob_.drop();
    optimum_.reset();
    optimumBounds_.reset();
}

void Session::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode) return;
    const bool keepsStep = document_.kind() == Kind::Robot && mode != Mode::Edit;
    playback_.seek(keepsStep ? playback_.step() : 0);
    refresh();
}

void Session::setHidesAnswers(bool hides) {
    if (std::exchange(hidesAnswers_, hides) == hides) return;
    if (hides) setScene(nullptr);  // the old one must not linger
    if (hides) playback_.seek(0);
    refresh();
}

void Session::setLimits(const TiltLimits& limits) {
    if (limits == answers_.limits()) return;
    dropOptimum();
    answers_.setLimits(limits);
    answers_.solveFrom(index_);
}

void Session::resumeSolving() {
    answers_.forgetStopped();
    if (!answers_.isWorking() || answers_.at(index_) == nullptr) answers_.prefer(index_);
    if (!answers_.isWorking()) answers_.solveFrom(index_);
}

void Session::findOptimum() {
    if (!shows(Kind::Tilt)) return;
    dropOptimum();
    TiltLimits limits = answers_.limits();
    limits.maxTilts.reset();
    optimumJob_.start(Text::tr("Finding the optimum"),
                      [this, board = maze()->grid, limits](const Job::Context& context) {
                          const auto onProgress = [&](const TiltProgress& bounds) {
                              context.post([this, bounds] {
                                  optimumBounds_ = bounds;
                                  emit changed();
                              });
                          };
                          return [this, solution = solveTilt(board, {limits, "", context.stop, onProgress})] {
                              optimum_ = solution;
                              refresh();
                              if (mode_ != Mode::Watch) return;
                              playback_.seek(0);
                              playback_.setPlaying(true);
                          };
                      });
    emit changed();
}

std::optional<TiltProgress> Session::bounds() const {
    return isFindingOptimum() ? optimumBounds_ : answers_.boundsOf(index_);
}

void Session::setAttempt(Attempt attempt) {
    attempt_ = std::move(attempt);
    refresh();
}

void Session::tiltByHand(char tilt) {
    const std::string played = playedTilts() + tilt;
    setAttempt({played, false, attempt_.followed});
    playback_.glideTo(played.size());
}

void Session::takeBackTilt() {
    std::string played = playedTilts();
    if (!played.empty()) played.pop_back();
    setAttempt({played, false, attempt_.followed});
    playback_.seek(played.size());
}

SceneSpec Session::wantedSpec() const {
    SceneSpec spec{.kind = document_.kind(), .maze = *maze(), .hidesAnswer = hidesAnswers_};
    if (mode_ == Mode::Try && attempt_.isClaim) spec.claim = attempt_.answer;
    if (spec.kind == Kind::Robot) return spec;

    const Answer* answer = answers_.at(index_);
    if (!hidesAnswers_ && answer != nullptr) spec.solution = optimum_ ? optimum_ : answer->tilt;
    if (spec.solution) spec.sequence = spec.solution->sequence.value_or("");
    if (mode_ != Mode::Try) return spec;
    spec.followed = attempt_.followed;
    // With no tilts of the user's own, the right ones are replayed only to follow a ball or to refute XHAE.
    if (attempt_.answer.empty() ? !spec.followed : isTiltSequence(attempt_.answer))
        spec.sequence = attempt_.answer;
    return spec;
}

void Session::refresh() {
    if (maze() != nullptr) {
        const SceneSpec spec = wantedSpec();
        if (spec != spec_) {
            spec_ = spec;
            sceneJob_.start({}, [this, spec](const Job::Context& context) {
                return [this, scene = buildScene(spec, context.stop)] {
                    setScene(scene);
                    emit changed();
                };
            });
            sceneJob_.hurry();
        }
    }
    emit changed();
}

void Session::setScene(std::shared_ptr<const Scene> scene) {
    scene_ = std::move(scene);
    moment_.reset();
    playback_.setTimeline(scene_ ? scene_->timeline : Timeline{});
}

const Moment& Session::moment() {
    if (!moment_ || moment_->step != playback_.step())
        moment_ = std::make_unique<Moment>(*scene_, playback_.step());
    return *moment_;
}

}  // namespace mazestep
