#include <algorithm>
#include <utility>

#include "export/filmstrip.hpp"
#include "export/picture.hpp"
#include "export/worksheet/worksheet.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

Drawing answerInWords(std::size_t number, const Subject& subject, double width, const Look& look) {
    std::vector<Drawing> lines{
        look.text(fill(Text::tr("Case %1: %2"), number, subject.answer), width,
                  {.pixels = 13, .isBold = true, .alignment = Qt::AlignLeft, .mostLines = 400})};
    for (const QString& line : subject.run->summary())
        lines.push_back(
            look.text(line, width, {.pixels = 10, .colour = &Theme::faintInk, .alignment = Qt::AlignLeft}));
    return stacked(std::move(lines), 2);
}

/// The board at its start, which tells the cases apart, with the answer beside it.
Drawing compactAnswer(std::size_t number, const Subject& subject, const Look& look) {
    constexpr double smallBoard = 112;
    constexpr double largeBoard = 270;
    constexpr double margins = 44;
    const QSize cells = subject.run->size();
    const bool isSmall = cellToFit(cells, {smallBoard, smallBoard}) >= 7;
    const double side = isSmall ? smallBoard : largeBoard;
    const BoardFit fit{
        .cell = std::min(cellToFit(cells, {side, side}), 26.0), .smallestMark = 13, .rulerPixels = 8};
    const Drawing board = boxed(boardDrawing({subject.run, {}}, fit, look), {side + margins, 0});
    const double width = (isSmall ? PageFlow::halfWidth : PageFlow::fullWidth) - board.width();
    return sideBySide({board, padded(answerInWords(number, subject, width, look), {0, 14, 0, 0})});
}

/// Six, three or two frames fill a row.
FilmSize filmSizeOnPage(QSize cells) {
    const int longest = std::max(cells.width(), cells.height());
    const bool isSmall = longest <= 12;
    const double frame = isSmall ? 108 : (longest <= 50 ? 226 : 344);
    const double board = frame - 30;
    return {.cell = std::min(cellToFit(cells, {board, board}), 20.0),
            .narrowestFrame = frame,
            .widestRow = PageFlow::fullWidth,
            .evensRows = false,
            .textPixels = 9,
            .mostFrames = isSmall ? std::size_t{24} : std::size_t{12}};
}

/// A page has one legend, so an item that quotes one case's answer does not belong in it.
std::vector<LegendItem> withoutAnswer(std::vector<LegendItem> legend, const Subject& subject) {
    std::erase_if(legend, [&](const LegendItem& item) { return item.text.endsWith(" " + subject.answer); });
    return legend;
}

/// Adds the answer in words over rows of the page's width. A page may break between two rows.
void addAnswerOver(Film film, std::size_t number, const Subject& subject, const Look& look, PageFlow& pages) {
    film.rows.front() = stacked(
        {answerInWords(number, subject, PageFlow::fullWidth, look), film.rows.front()}, 0, Qt::AlignLeft);
    const std::vector<LegendItem> legend = withoutAnswer(film.legend, subject);
    for (const Drawing& row : film.rows)
        pages.add(boxed(row, {PageFlow::fullWidth, 0}, Qt::AlignLeft), legend);
}

Film lastStepOf(const Subject& subject, const Look& look) {
    constexpr QSizeF room(PageFlow::fullWidth, 410);
    return {.rows = {shrunk(Picture(subject, look).scene({subject.run, subject.position}), room)},
            .legend = subject.run->legend()};
}

}  // namespace

void layAnswerKey(const Handout& handout, const ExportMonitor& monitor, const PageTaker& take) {
    const Look look = handout.look();
    const ExportView view = handout.choices.view;
    PageFlow pages(look, fill(Text::tr("Answer key: %1"), handout.name), handout.limitsNote(), {}, take);
    for (std::size_t index = 0; index < handout.cases.size() && pages.wantsMore(); ++index) {
        const HandoutCase& item = handout.cases[index];
        const Subject subject = handout.subjectOf(item, monitor);
        if (monitor.isStopped()) return;
        if (view == ExportView::Watch)
            pages.add(compactAnswer(item.number, subject, look),
                      withoutAnswer(subject.run->legend(), subject));
        else if (view == ExportView::Filmstrip)
            addAnswerOver(filmOf(subject.run, filmSizeOnPage(subject.run->size()), look), item.number,
                          subject, look, pages);
        else
            addAnswerOver(lastStepOf(subject, look), item.number, subject, look, pages);
        monitor.part(index, handout.cases.size()).onProgress(1);
    }
    pages.finish();
}

}  // namespace mazestep
