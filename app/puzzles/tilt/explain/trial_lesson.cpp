#include "puzzles/tilt/explain/trial_lesson.hpp"

#include <algorithm>

#include "judge/tilt/problem.hpp"
#include "mazestep/explain.hpp"
#include "puzzles/tilt/tilt_animation.hpp"
#include "render/remark_animation.hpp"

namespace mazestep {
namespace {

static_assert(allSequenceCount == std::uint64_t{1} << 2 * judgeMaxTilts);

/// The number is written in base 4.
std::string sequenceNumbered(std::uint64_t number) {
    std::string sequence(judgeMaxTilts, ' ');
    for (std::size_t place = judgeMaxTilts; place-- > 0; number /= 4)
        sequence[place] = SetSearch::tilts[number % 4];
    return sequence;
}

/// Returns the number of the first sequence that drains the board, or of the last of all. Each digit is the
/// lowest after which the rest can still do it. There is no number if a limit struck.
std::optional<std::uint64_t> lastTrial(const LessonBoard& board, const std::stop_token& stop) {
    TiltOptions options{.limits = board.limits, .stop = stop};
    std::uint64_t number = 0;
    for (std::size_t left = judgeMaxTilts; left-- > 0;) {
        options.limits.maxTilts = left;
        options.played += ' ';
        std::uint64_t digit = 0;
        for (; digit < 4; ++digit) {
            options.played.back() = SetSearch::tilts[digit];
            const TiltSolution rest = solveTilt(board.grid, options);
            if (rest.sequence) break;
            if (rest.status == TiltStatus::Unknown) return std::nullopt;
        }
        if (digit == 4) return allSequenceCount - 1;
        number = 4 * number + digit;
    }
    return number;
}

class TrialFrame : public TiltLessonFrame {
public:
    TrialFrame(const TiltLesson& lesson, std::uint64_t step, const std::string& sequence)
        : TiltLessonFrame(lesson, ballsAfter(lesson.grid(), startCells(lesson.grid()), sequence)),
          step_(step),
          sequence_(sequence) {}

    QString title(std::uint64_t step) const override {
        return step == 0 ? Frame::title(step) : fill(Text::tr("Try %1"), countText(step));
    }
    QString caption() const override {
        const std::size_t left = roll().balls->left.size();
        if (step_ == 0)
            return Text::tr(
                "Each step tries the next sequence on every ball, and shows the balls that it leaves.");
        if (left == 0)
            return fill(Text::tr("The sequence %1 is the first that leaves no ball."),
                        quotedSequence(sequence_));
        const QString outcome =
            fill(Text::tr("The sequence %1 leaves %2."), quotedSequence(sequence_), ballsText(left));
        return step_ == allSequenceCount
                   ? outcome + ' ' + Text::tr("That was the last, so the answer is XHAE.")
                   : outcome;
    }
    Notes notes() const override { return {}; }

private:
    std::uint64_t step_;
    std::string sequence_;
};

class TrialLesson : public TiltLesson {
public:
    TrialLesson(const LessonBoard& board, std::uint64_t last, const std::stop_token& stop)
        : TiltLesson(board, stop), last_(last) {}

    Timeline timeline() const override { return {.goal = last_ + 1}; }
    std::unique_ptr<const Frame> frameAt(std::uint64_t step) const override {
        return std::make_unique<const TrialFrame>(*this, step, step == 0 ? "" : sequenceNumbered(step - 1));
    }
    QStringList summary() const override { return {Text::tr("Try every sequence")}; }

private:
    std::uint64_t last_;
};

}  // namespace

std::shared_ptr<const Animation> TrialLessonSpec::build(const std::stop_token& stop) const {
    if (const std::optional<std::uint64_t> last =
            isSmallBoard(board.grid) ? lastTrial(board, stop) : std::nullopt)
        return std::make_shared<const TrialLesson>(board, *last, stop);
    return withRemark(TiltSpec{.board = board.grid}.build(stop),
                      [] { return Text::tr("This board is too large to try the sequences on."); });
}

}  // namespace mazestep
