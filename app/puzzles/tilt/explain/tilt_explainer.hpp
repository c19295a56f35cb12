#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzles/tilt/explain/few_balls_lesson.hpp"
#include "puzzles/tilt/explain/search_lesson.hpp"
#include "puzzles/tilt/explain/tilt_chapters.hpp"
#include "session/computation.hpp"
#include "session/explainer.hpp"
#include "session/session.hpp"

namespace mazestep {

/// The views that have work and choices of their own.
enum class Topic : std::uint8_t { None, Search, FewBalls, Trap };

LessonBoard lessonBoardOf(const ViewRequest& request);

/// Returns the plan for --view explain: the trap if the board is impossible, and otherwise the search.
AnimationPlan firstTiltLesson(const LessonBoard& board);

class TiltExplainer : public Explainer {
public:
    explicit TiltExplainer(Session& session);
    static TiltExplainer& of(Session& session);

    LessonBoard board() const;
    Topic topic() const;
    using Explainer::showChapter;
    void showChapter(TiltChapter chapter) { showChapter(static_cast<std::size_t>(chapter)); }
    /// Also switches to Explain mode.
    void showTrap(Cell start);
    void setNumbersCells(bool numbers);

    void setStride(Stride stride);
    /// Shows a set of the search on the main board, until the step changes.
    void pickSet(std::optional<std::size_t> set);
    /// Whether the search starts from the chosen balls, and not from every free cell.
    bool searchesFewBalls() const { return searchesFewBalls_; }
    void showSearch(bool ofFewBalls);

    /// Whether there can be a witness: a few balls that alone need as many tilts as the whole board.
    bool hasWitness() const;
    bool isChoiceOwn() const { return chosen_.has_value(); }
    /// Chooses the balls of the FewBalls topic. With no value, it goes back to the witness.
    void choose(std::optional<std::vector<Cell>> starts);
    /// Returns the chosen balls, or nothing while the witness is being searched for.
    std::optional<FewBallsSpec> fewBalls() const;
    /// Returns the shortest way to finish from the current step, once that is known.
    const std::optional<TiltSolution>& rest() const { return rest_.result(); }
    void playBest();

    bool wasStopped() const { return search_.wasStopped() || witness_.wasStopped() || best_.wasStopped(); }
    void resume();

    QStringList chapterTitles() const override;
    Chapter chapter() const override;
    bool showsFigure() const override { return topic() == Topic::Search; }
    void inspect(Cell cell) override;
    void update() override;
    void forgetResults() override;
    bool playsByHand() const override { return topic() == Topic::FewBalls && !session().hidesAnswers(); }
    void steer(Heading heading) override;

private:
    using Starts = std::vector<Cell>;

    TiltChapter current() const { return static_cast<TiltChapter>(chapterIndex()); }
    AnimationPlan lessonPlan() const override;
    std::vector<Question> questions() const override;
    Maze mazeToBorrow() const override;
    std::uint64_t enterChapter() override;
    std::optional<Starts> starts() const;
    std::string playedTilts() const;
    void askAboutFewBalls();
    void onStep();
    void abandonWork();
    void restartAt(std::uint64_t step);

    bool numbersCells_ = false;
    Stride stride_ = Stride::Tilt;
    std::optional<PickedSet> picked_;
    bool searchesFewBalls_ = false;
    std::optional<Cell> trapped_;
    std::optional<Starts> chosen_;
    std::optional<std::string> byHand_;

    Computation<std::optional<Starts>, std::shared_ptr<const SetSearch>> search_;
    /// Finds a witness for a length. Its result is empty if the limits ran out.
    Computation<std::uint64_t, Starts> witness_;
    Computation<Starts, TiltSolution> best_;
    Computation<std::pair<Starts, std::string>, TiltSolution> rest_;
};

}  // namespace mazestep
