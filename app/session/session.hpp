#pragma once

#include <QObject>
#include <memory>
#include <optional>
#include <string>

#include "render/scene.hpp"
#include "session/answer_sheet.hpp"
#include "session/playback.hpp"

namespace mazestep {

enum class Mode : std::uint8_t { Watch, Edit, Try };

/// What the user is trying on the current case.
struct Attempt {
    std::string answer;
    bool isClaim = false;  ///< given as a whole answer, not tilted by hand so far
    std::optional<Cell> followed;
};

/// All that the window shows, with no widget: a document, its answers, and the scene of the current case.
class Session : public QObject {
    Q_OBJECT
public:
    Session();

    JobBoard& jobs() { return jobs_; }
    Document& document() { return document_; }
    AnswerSheet& answers() { return answers_; }
    Playback& playback() { return playback_; }

    std::size_t caseIndex() const { return index_; }
    /// Null if there is no case.
    const Maze* maze() const;
    bool shows(Kind kind) const { return maze() != nullptr && document_.kind() == kind; }
    void showCase(std::size_t index);

    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    bool hidesAnswers() const { return hidesAnswers_; }
    void setHidesAnswers(bool hides);

    void setLimits(const TiltLimits& limits);
    /// Starts again what was stopped.
    void resumeSolving();

    /// Searches the current board with no tilt limit, and replays the result. Its answer stays as it is.
    void findOptimum();
    const std::optional<TiltSolution>& optimum() const { return optimum_; }
    bool isFindingOptimum() const { return optimumJob_.isRunning(); }
    /// Of whichever search is on the current board.
    std::optional<TiltProgress> bounds() const;

    const Attempt& attempt() const { return attempt_; }
    void setAttempt(Attempt attempt);
    /// The tilts up to the current step.
    std::string playedTilts() const { return spec_.sequence.substr(0, playback_.wantedStep()); }
    void tiltByHand(char tilt);
    void takeBackTilt();

    /// Null while it is being built. After an edit it may lag behind maze() for a moment.
    const std::shared_ptr<const Scene>& scene() const { return scene_; }
    /// The current step of `scene()`, which must not be null.
    const Moment& moment();

signals:
    /// Another case or document is in view.
    void caseShown();
    /// Anything but the playback position.
    void changed();

private:
    void onOpened(bool isReload);
    void onEdited(std::size_t index, bool removed, bool inserted);
    void leaveCase();
    void dropOptimum();
    SceneSpec wantedSpec() const;
    void refresh();
    void setScene(std::shared_ptr<const Scene> scene);

    JobBoard jobs_;
    Document document_;
    AnswerSheet answers_{document_, jobs_};
    Playback playback_;

    std::size_t index_ = 0;
    Mode mode_ = Mode::Watch;
    bool hidesAnswers_ = false;
    Attempt attempt_;
    std::optional<TiltSolution> optimum_;
    std::optional<TiltProgress> optimumBounds_;
    SceneSpec spec_;  ///< of the scene that is shown or on its way
    std::shared_ptr<const Scene> scene_;
    std::unique_ptr<Moment> moment_;

    Job sceneJob_{jobs_};
    Job optimumJob_{jobs_};
};

}  // namespace mazestep
