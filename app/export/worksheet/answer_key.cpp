#include <algorithm>
#include <utility>

#include "export/filmstrip.hpp"
#include "export/layout/board_drawing.hpp"
#include "export/worksheet/worksheet.hpp"
#include "render/notes.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

constexpr qsizetype longestInHeading = 150;

Drawing answerInWords(std::size_t number, const DrawableCase& drawable, double width,
                      const ExportStyle& style) {
    const QString answer =
        drawable.answer.size() > longestInHeading ? Text::tr("see below") : drawable.answer;
    std::vector<Drawing> lines{
        style.text(fill(Text::tr("Case %1: %2"), number, answer), width,
                   {.pixels = 13, .isBold = true, .alignment = Qt::AlignLeft, .mostLines = 20})};
    for (const QString& line : drawable.animation->summary() + QStringList{drawable.working})
        lines.push_back(style.text(
            line, width,
            {.pixels = PageFlow::textPixels, .colour = &Theme::faintInk, .alignment = Qt::AlignLeft}));
    return stacked(std::move(lines), 2);
}

/// The board at its start, which tells the cases apart, with the answer beside it.
Drawing compactAnswer(std::size_t number, const DrawableCase& drawable, const ExportStyle& style) {
    constexpr double smallBoard = 112;
    constexpr double largeBoard = 270;
    constexpr double margins = 56;
    const QSize cells = drawable.animation->size();
    const bool isSmall = cellToFit(cells, {smallBoard, smallBoard}) >= 7;
    const double side = isSmall ? smallBoard : largeBoard;
    const BoardFit fit{.cell = std::min(cellToFit(cells, {side, side}), 26.0),
                       .smallestMark = 13,
                       .rulerPixels = PageFlow::textPixels};
    const Drawing board = boxed(boardDrawing({drawable.animation, {}}, fit, style), {side + margins, 0});
    const double width = (isSmall ? PageFlow::halfWidth : PageFlow::fullWidth) - board.width();
    return sideBySide({board, padded(answerInWords(number, drawable, width, style), {0, 14, 0, 0})});
}

/// Four, three or two frames fill a row.
FilmSize filmSizeOnPage(QSize cells) {
    const int longest = std::max(cells.width(), cells.height());
    const bool isSmall = longest <= 12;
    const double frame = isSmall ? 167 : (longest <= 50 ? 226 : 344);
    const double board = frame - (isSmall ? 46 : 56);
    return {.cell = std::min(cellToFit(cells, {board, board}), 20.0),
            .narrowestFrame = frame,
            .widestRow = PageFlow::fullWidth,
            .evensRows = false,
            .textPixels = PageFlow::textPixels,
            .mostFrames = isSmall ? std::size_t{24} : std::size_t{12}};
}

/// A page has one legend, so an item that quotes one case's answer does not belong in it.
std::vector<LegendItem> withoutAnswer(std::vector<LegendItem> legend, const DrawableCase& drawable) {
    std::erase_if(legend, [&](const LegendItem& item) { return item.text.endsWith(" " + drawable.answer); });
    return legend;
}

/// Adds the answer in words over rows of the page's width. A page may break between two rows.
void addAnswerOver(Film film, std::size_t number, const DrawableCase& drawable, const ExportStyle& style,
                   PageFlow& pages) {
    film.rows.front() = stacked(
        {answerInWords(number, drawable, PageFlow::fullWidth, style), film.rows.front()}, 0, Qt::AlignLeft);
    const std::vector<LegendItem> legend = withoutAnswer(film.legend, drawable);
    for (const Drawing& row : film.rows)
        pages.add(boxed(row, {PageFlow::fullWidth, 0}, Qt::AlignLeft), legend);
}

/// It comes in parts, so that it can go on over any number of pages.
void addLongAnswer(const QString& answer, const ExportStyle& style, PageFlow& pages) {
    constexpr qsizetype partLength = 600;
    for (qsizetype start = 0; start < answer.size(); start += partLength)
        pages.add(style.text(answer.mid(start, partLength), PageFlow::fullWidth,
                             {.pixels = 12, .alignment = Qt::AlignLeft, .mostLines = 20}),
                  {});
}

Drawing figureOf(const Snapshot& snapshot, const ExportStyle& style) {
    constexpr QSizeF size(PageFlow::fullWidth, 250);
    return {
        size, [snapshot, style, size](QPainter& painter) {
            painter.setFont(style.font(PageFlow::textPixels));
            painter.setRenderHint(QPainter::Antialiasing);
            dynamic_cast<const NotedFrame&>(*snapshot.frame).paintFigure(painter, {{}, size}, *style.theme);
        }};
}

/// The program is left out, since it is the same for every case.
Film lastStepOf(const DrawableCase& drawable, const ExportStyle& style) {
    const Snapshot last(drawable.animation, drawable.position);
    const auto* noted = dynamic_cast<const NotedFrame*>(last.frame.get());
    const bool hasFigure = noted != nullptr && noted->hasFigure();
    const QSizeF room = hasFigure ? QSizeF(200, 120) : QSizeF(390, 360);
    const BoardFit fit{.cell = std::min(cellToFit(drawable.animation->size(), room), 56.0),
                       .smallestMark = hasFigure ? 13.0 : 26.0,
                       .rulerPixels = PageFlow::textPixels};
    const Drawing board = boardDrawing(hasFigure ? Snapshot(drawable.animation, {}) : last, fit, style);
    std::vector<Drawing> lines;
    for (const QString& line :
         QStringList{last.frame->caption()} + (noted != nullptr ? noted->notes().facts : QStringList()))
        lines.push_back(style.text(line, PageFlow::fullWidth - board.width(),
                                   {.pixels = 12, .alignment = Qt::AlignLeft, .mostLines = 10}));
    return {.rows = {stacked({sideBySide({board, padded(stacked(std::move(lines), 3), {0, 16, 0, 0})}),
                              hasFigure ? figureOf(last, style) : Drawing()})},
            .legend = drawable.animation->legend()};
}

}  // namespace

void layAnswerKey(const Handout& handout, const ExportMonitor& monitor, const PageTaker& take) {
    const ExportStyle style = handout.style();
    const ExportView view = handout.choices.view;
    PageFlow pages(handout, fill(Text::tr("Answer key: %1"), handout.title()), take);
    for (std::size_t index = 0; index < handout.cases.size() && pages.wantsMore(); ++index) {
        const HandoutCase& item = handout.cases[index];
        const DrawableCase drawable = handout.drawableOf(item, monitor);
        if (monitor.isStopped()) return;
        if (view == ExportView::Watch)
            pages.add(compactAnswer(item.number, drawable, style),
                      withoutAnswer(drawable.animation->legend(), drawable));
        else if (view == ExportView::Filmstrip)
            addAnswerOver(filmOf(drawable.animation, filmSizeOnPage(drawable.animation->size()), style),
                          item.number, drawable, style, pages);
        else
            addAnswerOver(lastStepOf(drawable, style), item.number, drawable, style, pages);
        if (drawable.answer.size() > longestInHeading) addLongAnswer(drawable.answer, style, pages);
        monitor.part(index, handout.cases.size()).onProgress(1);
    }
    pages.finish();
}

}  // namespace mazestep
