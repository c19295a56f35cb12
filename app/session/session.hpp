#pragma once

#include <QFlags>
#include <QObject>
#include <memory>
#include <optional>

#include "render/viewport.hpp"
#include "session/answer_sheet.hpp"
#include "session/case_order.hpp"
#include "session/check/class_checker.hpp"
#include "session/computation.hpp"
#include "session/controllers.hpp"
#include "session/course.hpp"
#include "session/edit/editor.hpp"
#include "session/mode.hpp"
#include "session/playback.hpp"
#include "session/puzzle.hpp"

namespace mazestep {

/// The parts of a session that can change. Session::changed() carries a set of them.
enum class Change : std::uint8_t {
    Case = 1,   ///< another case or document is in view
    Mazes = 2,  ///< a case was edited, added or removed, or the file was read again
    Mode = 4,
    Answers = 8,  ///< an answer arrived or was forgotten, or a search's bounds moved
    Limits = 16,
    Secrecy = 32,     ///< answers were hidden or revealed
    Controller = 64,  ///< a controller's own state: the attempt, its check, a hint
    Animation = 128
};
using Changes = QFlags<Change>;
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)

/// The whole state of the window, apart from its widgets, so that they can be rebuilt with nothing lost.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    JobBoard& jobs() { return jobs_; }
    Document& document() { return document_; }
    AnswerSheet& answers() { return answers_; }
    Playback& playback() { return playback_; }
    Checker& checker() { return checker_; }
    ClassChecker& classChecker() { return classChecker_; }
    Editor& editor() { return editor_; }
    CaseOrder& order() { return order_; }
    Viewport& viewport() { return viewport_; }
    const Controllers& controllers() const { return controllers_; }

    /// puzzle() and answerController() are those of the open document's kind.
    const Puzzle& puzzle() const { return puzzleOf(document_.kind()); }
    AnswerController& answerController() const { return controllers_.answerController(document_.kind()); }

    std::size_t caseIndex() const { return index_; }
    /// Returns the current case, or null if there is none.
    const Maze* maze() const;
    /// Returns the current case's answer, or null while it is unsolved.
    const Answer* answer() const { return answers_.at(index_); }
    bool shows(Kind kind) const { return maze() != nullptr && document_.kind() == kind; }
    void showCase(std::size_t index);

    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    bool hidesAnswers() const { return hidesAnswers_; }
    /// Try hides every answer too, but for that of the current case once the user has answered or given up.
    bool hidesAnswerOf(std::size_t index) const;
    void setHidesAnswers(bool hides);
    const CourseChoices& course() const { return course_; }
    void setCourse(const CourseChoices& choices);
    void setLimits(const TiltLimits& limits);
    /// Starts again the searches that were stopped.
    void resumeSolving();

    /// Returns the animation on the board, or null while it is being built or if that failed. After an edit
    /// it may lag behind maze() for a moment.
    const std::shared_ptr<const Animation>& animation() const { return animation_; }
    /// Returns the frame of the current step, or null if there is no animation.
    const Frame* frame();
    /// Plays the animation from its start. If one is being built, it waits for that.
    void playFromStart();

    /// Clears the board until the next refresh() has built an animation.
    void dropAnimation();
    /// Rebuilds the animation if the active controller's plan has changed, then emits changed().
    void refresh(Changes changes);

signals:
    /// Steps of the playback are not announced here, but by Playback.
    void changed(mazestep::Changes changes);

private:
    void onOpened(bool isReload);
    void onEdited(std::size_t index, bool removed, bool inserted);
    void leaveCase();
    void forgetResults();
    void onAnimationBuilt();
    void onAnimationFailed();
    void setAnimation(std::shared_ptr<const Animation> animation);

    JobBoard jobs_;
    Document document_;
    AnswerSheet answers_{document_, jobs_};
    Playback playback_;
    Viewport viewport_;

    Kind shownKind_ = {};
    std::size_t index_ = 0;
    Mode mode_ = Mode::Watch;
    bool hidesAnswers_ = false;
    CourseChoices course_;

    std::shared_ptr<const Animation> animation_;
    std::unique_ptr<const Frame> frame_;
    std::uint64_t frameStep_ = 0;
    bool playsOnArrival_ = false;
    Computation<AnimationPlan, std::shared_ptr<const Animation>> animationBuild_{
        jobs_, [this] { onAnimationBuilt(); }, [this] { onAnimationFailed(); }};

    Controllers controllers_{*this};
    Editor editor_{*this};
    Checker checker_{*this};
    ClassChecker classChecker_{jobs_, checker_};
    CaseOrder order_{*this};
};

}  // namespace mazestep
