#pragma once

#include <QStringList>
#include <optional>

#include "render/remark_animation.hpp"
#include "session/case_controller.hpp"
#include "session/quiz.hpp"

namespace mazestep {

/// Leads through a puzzle's course, and chooses what Explain mode shows in each chapter.
class Explainer : public CaseController {
public:
    /// The last chapter of each course is the one in which the learner writes the program.
    static constexpr std::size_t chapterCount = 6;

    explicit Explainer(Session& session);

    /// Every explanation ends with the answer, so there is none while answers are hidden.
    AnimationPlan plan() const final;
    QString jobLabel() const override;
    void forgetResults() override;

    std::size_t chapterIndex() const { return chapter_; }
    /// Also switches to Explain mode.
    void showChapter(std::size_t index);
    virtual QStringList chapterTitles() const = 0;
    /// Its text may be empty until the chapter's animation is built.
    virtual Chapter chapter() const = 0;
    /// Whether the chapter has the puzzle's figure, which then shares its place with the code.
    virtual bool showsFigure() const { return false; }

    /// The maze on the board: the current case, or one that the chapter has borrowed.
    const Maze& maze() const;
    bool isBorrowing() const { return borrowed_.has_value(); }
    /// Takes up the chapter's offer, or goes back to the current case.
    void setBorrowing(bool borrows);

    Quiz& quiz() { return quiz_; }

    /// Whether the arrow keys make moves, instead of stepping.
    virtual bool playsByHand() const { return false; }
    virtual void steer(Heading /*heading*/) {}

protected:
    virtual AnimationPlan lessonPlan() const = 0;
    virtual std::vector<Question> questions() const = 0;
    /// Returns a maze that shows the point of the current chapter.
    virtual Maze mazeToBorrow() const = 0;
    /// Called when a chapter begins, before anything is shown. Returns the step to show.
    virtual std::uint64_t enterChapter() { return 0; }
    /// Changes the chapter, and keeps the board and all else.
    void turnTo(std::size_t index);
    /// Returns a plan for the maze as a still, with the remark as its caption.
    AnimationPlan remarkPlan(Remark remark) const;
    /// Returns a case of a file in resources/examples.
    static Maze exampleMaze(const char* file, std::size_t index = 0);

private:
    void begin(std::optional<Maze> borrowed);

    std::size_t chapter_ = 0;
    std::optional<Maze> borrowed_;
    Quiz quiz_;
};

}  // namespace mazestep
