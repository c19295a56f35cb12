// What the three explanations of a tilt board share: the board, and the balls on it.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "mazestep/tilt.hpp"
#include "puzzles/tilt/ball_motion.hpp"
#include "puzzles/tilt/explain/numbered_board.hpp"
#include "render/notes.hpp"

namespace mazestep {

struct LessonBoard {
    Grid grid;
    TiltLimits limits;
    std::optional<TiltSolution> solution;  ///< absent while it is being searched for
    bool numbersCells = false;
    Language language = Language::Cpp;

    bool isImpossible() const { return solution && solution->stuck; }
    friend bool operator==(const LessonBoard&, const LessonBoard&) = default;
};

/// Whether the board is small enough to be rolled many times between two frames.
inline bool isSmallBoard(const Grid& board) {
    return board.height() * board.width() <= 900;
}

class TiltLesson : public Animation {
public:
    TiltLesson(LessonBoard board, const std::stop_token& stop);

    const LessonBoard& board() const { return board_; }
    /// Null unless the cells are numbered.
    const NumberedBoard* numbers() const { return numbers_.get(); }

    const Grid& grid() const override { return board_.grid; }
    const CellMap& cells() const override { return cells_; }
    std::vector<LegendItem> legend() const override;

private:
    LessonBoard board_;
    std::unique_ptr<const NumberedBoard> numbers_;
    CellMap cells_;
};

/// A frame that shows some balls, at rest or rolling.
class TiltLessonFrame : public NotedFrame {
public:
    /// With no tilt the balls lie still.
    TiltLessonFrame(const TiltLesson& lesson, std::vector<Cell> balls, std::optional<char> tilt = {});
    TiltLessonFrame(const TiltLesson& lesson, std::shared_ptr<const TiltStep> step, std::optional<char> tilt);

    void addPieces(Pieces& pieces, const PaintContext& context) const override;
    void paintOverlay(QPainter& painter, const PaintContext& context) const override;
    void paintAside(QPainter& painter, const QRectF& rect, const PaintContext& context) const override;
    QString noteOn(Cell cell) const override;

protected:
    const Roll& roll() const { return roll_; }

private:
    const TiltLesson& lesson_;
    Roll roll_;
    std::optional<char> tilt_;
};

/// "1 ball" or "3 balls", and likewise for tilts.
QString ballsText(std::size_t count);
QString tiltsText(std::uint64_t count);

/// Returns the sequence in quotes, so that one of a single letter is not taken for a tilt. A long one is cut
/// short.
QString quotedSequence(const std::string& sequence);

}  // namespace mazestep
