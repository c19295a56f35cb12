#pragma once

#include <QString>
#include <optional>
#include <string>

#include "judge/check.hpp"
#include "session/case_controller.hpp"
#include "session/computation.hpp"

namespace mazestep {

/// The user's own answer to the current case, finished or not.
struct Attempt {
    std::string answer;
    bool isClaim = false;  ///< It was entered as a complete answer, not built up move by move.
};

/// Chooses what Watch, Edit, Try and Judge show for one puzzle. It also holds the user's attempt, and has it
/// checked.
class AnswerController : public CaseController {
public:
    explicit AnswerController(Session& session);

    const Attempt& attempt() const { return attempt_; }
    void setAttempt(Attempt attempt);
    /// Returns the result of checking the claimed answer, once the check has finished.
    const std::optional<CaseCheck>& check() const { return check_.result(); }

    /// Whether Try may show the right answer: the user has answered, or has given up.
    bool isRevealed() const { return isRevealed_; }
    void reveal();
    /// Makes the claim final. Unless it is only misspelled, the right answer is then revealed.
    void submit();

    /// Returns the sentence that tells the user how to enter an answer.
    virtual QString prompt() const = 0;
    /// Takes typed text as the claimed answer.
    virtual void type(const QString& text) = 0;
    /// Plays the claimed answer, if it is one that can be played.
    virtual void replay() {}
    /// pick() handles a click on a cell in Try, and steer() an arrow key.
    virtual void pick(Cell cell) = 0;
    virtual void steer(Heading heading) = 0;
    /// Whether the arrow keys make moves, which Undo then takes back.
    virtual bool playsByHand() const { return false; }
    virtual void takeBack() {}
    virtual void giveHint() {}

    void update() override;
    void forgetResults() override;
    void leaveCase() override;

protected:
    /// Returns the answer to show beside the right one: the user's in Try, and their program's in Judge.
    std::string shownClaim() const;
    bool hidesAnswer() const;

private:
    void onChecked();

    Attempt attempt_;
    bool isRevealed_ = false;
    bool isSubmitted_ = false;
    Computation<std::string, CaseCheck> check_;
};

/// Returns "✓ right", "✗ wrong" or the like, in the current language.
QString markText(Mark mark);

}  // namespace mazestep
