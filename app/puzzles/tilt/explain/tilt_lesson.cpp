#include "puzzles/tilt/explain/tilt_lesson.hpp"

#include <utility>

#include "mazestep/compass.hpp"
#include "mazestep/explain.hpp"
#include "mazestep/printable.hpp"
#include "puzzles/tilt/tilt_figures.hpp"
#include "render/board_painter.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

std::unique_ptr<const NumberedBoard> numbersFor(const LessonBoard& board, const std::stop_token& stop) {
    if (!board.numbersCells) return nullptr;
    std::optional<std::vector<std::uint32_t>> fewest = fewestTilts(board.grid, board.limits, stop);
    return fewest ? std::make_unique<const NumberedBoard>(board.grid, std::move(*fewest)) : nullptr;
}

CellMap unnumberedMap(const LessonBoard& board) {
    return boardMap(board.grid, board.isImpossible() ? stuckCells(board.grid) : std::vector<Cell>(),
                    stuckCode);
}

std::shared_ptr<const TiltStep> stepFrom(const Grid& board, std::vector<Cell> balls,
                                         std::optional<char> tilt) {
    return TiltReplay(board, std::move(balls), tilt ? std::string{*tilt} : "").stepAt(tilt ? 1 : 0);
}

}  // namespace

TiltLesson::TiltLesson(LessonBoard board, const std::stop_token& stop)
    : board_(std::move(board)),
      numbers_(numbersFor(board_, stop)),
      cells_(numbers_ ? numbers_->map() : unnumberedMap(board_)) {}

std::vector<LegendItem> TiltLesson::legend() const {
    std::vector<LegendItem> items{numbers_
                                      ? LegendItem{Text::tr("possible ball"), paintRingBall}
                                      : LegendItem{Text::tr("possible ball"), ballFigure(&Theme::cycle), 1.3},
                                  {Text::tr("hole"), boardCellFigure(holeCode)}};
    if (board_.isImpossible()) items.push_back({Text::tr("never drains"), boardCellFigure(stuckCode)});
    if (numbers_) items.push_back({Text::tr("fewest tilts for its ball alone"), paintNumberSample});
    return items;
}

TiltLessonFrame::TiltLessonFrame(const TiltLesson& lesson, std::vector<Cell> balls, std::optional<char> tilt)
    : TiltLessonFrame(lesson, stepFrom(lesson.grid(), std::move(balls), tilt), tilt) {}

TiltLessonFrame::TiltLessonFrame(const TiltLesson& lesson, std::shared_ptr<const TiltStep> step,
                                 std::optional<char> tilt)
    : lesson_(lesson), roll_(lesson.grid(), std::move(step)), tilt_(tilt) {}

void TiltLessonFrame::addPieces(Pieces& pieces, const PaintContext& context) const {
    const BallMotion motion(roll_, lesson_.cells(), context);
    pieces.setFigure(motion.ballSize(),
                     lesson_.numbers() != nullptr ? paintRingBall : ballFigure(&Theme::cycle),
                     blend(context.theme.floor, context.theme.cycle, 0.6));
    motion.addTo(pieces);
}

void TiltLessonFrame::paintOverlay(QPainter& painter, const PaintContext& context) const {
    paintSmallHoles(painter, context, lesson_.cells());
    if (tilt_) paintTiltArrow(painter, context, *headingOfTilt(*tilt_));
}

void TiltLessonFrame::paintAside(QPainter& painter, const QRectF& rect, const PaintContext& context) const {
    paintNotes(painter, {rect.right() - notesWidth, rect.top(), notesWidth, rect.height()}, notes(),
               context.theme, context.progress);
}

QString TiltLessonFrame::noteOn(Cell cell) const {
    if (lesson_.grid().at(cell) != Tile::Free) return {};
    if (lesson_.cells().codeAt(cell) == stuckCode) return Text::tr("never drains: click to see its trap");
    if (lesson_.numbers() == nullptr) return {};
    return fill(Text::tr("its ball alone needs %1"), tiltsText(lesson_.numbers()->fewestAt(cell)));
}

QString ballsText(std::size_t count) {
    return count == 1 ? Text::tr("1 ball") : fill(Text::tr("%1 balls"), countText(count));
}

QString tiltsText(std::uint64_t count) {
    return count == 1 ? Text::tr("1 tilt") : fill(Text::tr("%1 tilts"), countText(count));
}

QString quotedSequence(const std::string& sequence) {
    constexpr std::size_t longestShown = 24;
    return fill("“%1”", printable(sequence, longestShown));
}

}  // namespace mazestep
