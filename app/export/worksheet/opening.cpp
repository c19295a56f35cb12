#include <algorithm>

#include "export/layout/board_drawing.hpp"
#include "export/worksheet/worksheet.hpp"
#include "judge/generate.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

/// The limit is part of the question, since a board that needs more has no answer.
QString taskOf(const Handout& handout) {
    const Puzzle& puzzle = puzzleOf(handout.kind);
    if (!puzzle.traits().isSearched || !handout.limits.maxTilts) return puzzle.words().task;
    return puzzle.words().task + " " +
           fill(Text::tr("The most tilts allowed: %1."), countText(*handout.limits.maxTilts));
}

Drawing compassOf(const QString& letters, const ExportStyle& style) {
    constexpr double side = 72;
    return {{side, side}, [letters, style](QPainter& painter) {
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setFont(style.font(12, true));
                painter.setPen(unitPen(style.theme->ink, 1.2));
                painter.translate(side / 2, side / 2);
                QPointF way(0, -1);
                for (const QChar letter : letters) {
                    const QPointF right(-way.y(), way.x());
                    painter.drawLine({}, 19 * way);
                    painter.drawPolyline(QPolygonF({14 * way + 4 * right, 19 * way, 14 * way - 4 * right}));
                    painter.drawText(QRectF(29 * way, 29 * way), Qt::AlignCenter | Qt::TextDontClip, letter);
                    way = right;
                }
            }};
}

/// Returns an easy maze whose walls no exercise has.
Maze exampleFor(const Handout& handout) {
    for (std::uint64_t seed = 0;; ++seed) {
        Maze maze =
            generateCases({.kind = handout.kind, .seed = seed, .size = Size{5, 5}, .level = Level::Easy})
                .front();
        const auto isSame = [&](const HandoutCase& item) { return item.maze.grid == maze.grid; };
        const Answer answer = puzzleOf(handout.kind).solve(maze, {});
        // The first measure is the tail or the length. It must show, and still fit on one line.
        if (answer.measures[0] == 3 && answer.measures[1] <= 10 &&
            std::ranges::none_of(handout.cases, isSame))
            return maze;
    }
}

Drawing workedExample(const Handout& handout, const ExportStyle& style) {
    const Puzzle& puzzle = puzzleOf(handout.kind);
    const Maze maze = exampleFor(handout);
    const Answer answer = puzzle.solve(maze, {});
    const std::shared_ptr<const Animation> animation =
        puzzle.watchPlan({.maze = maze, .answer = &answer}).build();
    std::vector<Drawing> row;
    const std::string_view letters = animation->stepLetters();
    for (std::size_t step = 0; step <= letters.size(); ++step) {
        const BoardFit fit{
            .cell = letters.empty() ? 22.0 : 15.0, .smallestMark = 13, .rulerPixels = PageFlow::textPixels};
        const Drawing board = boardDrawing({animation, {step}}, fit, style);
        const QString label = step == 0 ? Text::tr("start") : toText(letters[step - 1]);
        row.push_back(letters.empty() ? board
                                      : stacked({board, style.text(label, board.width(), {.pixels = 12})}));
    }
    const Drawing boards = sideBySide(std::move(row));
    const double width = PageFlow::fullWidth - boards.width() - 10;
    std::vector<Drawing> lines{
        style.text(Text::tr("Worked example"), width, {.isBold = true, .alignment = Qt::AlignLeft})};
    for (const QString& line : puzzle.workedOut(maze))
        lines.push_back(style.text(line, width, {.pixels = 12, .alignment = Qt::AlignLeft}));
    lines.push_back(style.text(fill(Text::tr("Answer: %1"), answer.text), width,
                               {.pixels = 12, .isBold = true, .alignment = Qt::AlignLeft}));
    return sideBySide({stacked(std::move(lines), 3), boards}, 10);
}

}  // namespace

Drawing worksheetOpening(const Handout& handout) {
    const ExportStyle style = handout.style();
    const Drawing compass = compassOf(puzzleOf(handout.kind).words().compass, style);
    const Drawing task = style.text(taskOf(handout), PageFlow::fullWidth - compass.width() - 16,
                                    {.pixels = 12, .alignment = Qt::AlignLeft});
    const Drawing rule = filled({.size = {PageFlow::fullWidth, 1}}, style.theme->gridLine);
    return stacked(
        {blanksFor({Text::tr("Name")}, PageFlow::halfWidth, style),
         sideBySide({task, compass}, 16, Qt::AlignVCenter), rule, workedExample(handout, style), rule},
        5, Qt::AlignRight);
}

}  // namespace mazestep
