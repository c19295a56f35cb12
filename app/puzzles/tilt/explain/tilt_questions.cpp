#include "puzzles/tilt/explain/tilt_questions.hpp"

#include <QRegularExpression>
#include <algorithm>
#include <set>

#include "puzzles/tilt/explain/tilt_lesson.hpp"
#include "render/figures.hpp"

namespace mazestep {
namespace {

using Marks = Question::Marks;

QString cellList(const auto& cells) {
    QStringList words;
    for (const Cell cell : cells) words << fill("%1,%2", cell.row + 1, cell.column + 1);
    return words.join(' ');
}

/// Reads numbers in pairs, whatever stands between them. It gives no cell if one is left over.
std::set<Cell> cellsTyped(const QString& typed) {
    static const QRegularExpression separator("\\D+");
    const QStringList numbers = typed.split(separator, Qt::SkipEmptyParts);
    std::set<Cell> cells;
    for (qsizetype at = 0; at < numbers.size() && numbers.size() % 2 == 0; at += 2)
        cells.insert({numbers[at].toInt() - 1, numbers[at + 1].toInt() - 1});
    return cells;
}

/// The right cells have solid frames, and the learner's dashed ones around those.
void paintFrames(QPainter& painter, const PaintContext& context, const auto& cells, bool isGiven) {
    for (const Cell cell : cells) {
        if (!context.viewport.shows(cell)) continue;
        const UnitCell unit(painter, context.viewport.centreOf(cell),
                            std::max(context.viewport.cellSize(), 16.0));
        QPen pen = unitPen(isGiven ? context.theme.bad : context.theme.good, 0.06, Qt::FlatCap);
        if (isGiven) pen.setDashPattern({2, 1.2});
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        const double reach = isGiven ? 0.46 : 0.37;
        painter.drawRoundedRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), 0.1, 0.1);
    }
}

Question newSetQuestion(const SearchScript& script, std::size_t number) {
    const SetSearch& search = script.search();
    const Transition transition = script.transition(number);
    const QString sequence = quotedSequence(search.pathTo(transition.from) + transition.tilt);
    return {
        .step = script.stepShowing({.phase = SearchStep::Phase::Transition, .transitions = number + 1}) - 1,
        .form = Question::Form::YesOrNo,
        .text = fill(
            Text::tr("The sequence %1 comes next, and leaves balls on the framed cells. Is this set new?"),
            sequence),
        .right = transition.isNew ? Question::yes : Question::no,
        .reason = transition.isNew ? Text::tr("No set so far has just these balls.")
                                   : fill(Text::tr("The sequence %1 has already left just these balls."),
                                          quotedSequence(search.pathTo(transition.to))),
        .paint = [search, set = transition.to](QPainter& painter, const PaintContext& context, Marks marks,
                                               const QString&) {
            if (marks != Marks::Given) paintFrames(painter, context, search.ballsOf(set), false);
        }};
}

}  // namespace

std::vector<Question> rollQuestions(const TiltAnimation& replay) {
    constexpr std::size_t mostClicks = 6;
    const std::string_view tilts = replay.stepLetters();
    std::vector<Question> questions;
    for (std::size_t step = 0; step < std::min<std::size_t>(tilts.size(), 12) && questions.size() < 2;
         ++step) {
        const std::shared_ptr<const TiltStep> balls = replay.replay().stepAt(step + 1);
        if (balls->left.empty() || balls->left.size() > mostClicks || balls->left == balls->from) continue;
        questions.push_back(
            {.step = step,
             .form = Question::Form::OnBoard,
             .text = fill(Text::tr("The next tilt is %1. Where are the balls after it? Click each cell."),
                          tilts[step]),
             .right = cellList(balls->left),
             .reason = Text::tr("Each ball rolls up to a wall or into the hole. They do not block one "
                                "another, and two on one cell are one from then on."),
             .example = Text::tr("row,column of each"),
             .tidy = [](const QString& typed) { return cellList(cellsTyped(typed)); },
             .pick =
                 [](const QString& answer, Cell cell) {
                     std::set<Cell> cells = cellsTyped(answer);
                     if (cells.erase(cell) == 0) cells.insert(cell);
                     return cellList(cells);
                 },
             .paint =
                 [](QPainter& painter, const PaintContext& context, Marks marks, const QString& answer) {
                     paintFrames(painter, context, cellsTyped(answer), marks == Marks::Given);
                 }});
    }
    return questions;
}

std::vector<Question> repeatQuestions(const TiltAnimation& replay) {
    const std::string_view tilts = replay.stepLetters();
    if (tilts.size() < 2 || tilts[0] != tilts[1]) return {};
    const std::shared_ptr<const TiltStep> balls = replay.replay().stepAt(2);
    return {{.step = 1,
             .form = Question::Form::YesOrNo,
             .text = fill(Text::tr("The next tilt is %1 again. Does any ball move?"), tilts[1]),
             .right = balls->from == balls->to ? Question::no : Question::yes,
             .reason = Text::tr("Every ball has already rolled as far as it can that way.")}};
}

std::vector<Question> setQuestions(const SearchScript& script) {
    constexpr std::size_t mostTransitions = 80;
    std::vector<Question> questions;
    if (script.stride() != Stride::Tilt) return questions;
    for (std::size_t number = 0;
         number < std::min(script.transitionCount(), mostTransitions) && questions.size() < 2; ++number) {
        const Transition transition = script.transition(number);
        if (transition.isNew == !questions.empty() && transition.to != transition.from &&
            transition.to != 0 && script.search().sets()[transition.to].ballCount > 0)
            questions.push_back(newSetQuestion(script, number));
    }
    return questions;
}

}  // namespace mazestep
