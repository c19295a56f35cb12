#include <QFontMetricsF>
#include <algorithm>
#include <array>
#include <cmath>

#include "export/layout/board_drawing.hpp"
#include "export/worksheet/worksheet.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

struct QuestionRoom {
    double cardWidth;
    int rowsOnPage;
    double smallestCell;
};

/// Six, four or two cards fill a page. Only a board that would be too fine to read gets a page to itself.
constexpr std::array<QuestionRoom, 5> questionRooms{{{PageFlow::halfWidth, 3, 15},
                                                     {PageFlow::halfWidth, 2, 11},
                                                     {PageFlow::fullWidth, 2, 6},
                                                     {PageFlow::halfWidth, 1, 6},
                                                     {PageFlow::fullWidth, 1, 0}}};

/// It is just wide enough for its words and a gap after them.
Drawing leadingLabel(const QString& words, double gap, const TextStyle& textStyle, const ExportStyle& style) {
    const double width =
        QFontMetricsF(style.font(textStyle.pixels, textStyle.isBold)).horizontalAdvance(words);
    return style.text(words, std::ceil(width) + gap, textStyle);
}

Drawing questionCard(std::size_t number, const std::shared_ptr<const Animation>& animation,
                     const Handout& handout, const PageFlow& pages) {
    constexpr double largestCell = 38;
    constexpr QSizeF rulers(64, 46);
    constexpr double wordsHeight = 76;
    const ExportStyle style = handout.style();
    const auto boardRoom = [&](const QuestionRoom& room) {
        // A card of a whole page leaves room for a second line in its heading.
        return QSizeF(room.cardWidth,
                      pages.cardHeightFor(room.rowsOnPage) - wordsHeight - (room.rowsOnPage == 1 ? 44 : 0));
    };
    const auto cellIn = [&](const QuestionRoom& room) {
        return cellToFit(animation->size(), boardRoom(room) - rulers);
    };
    const QuestionRoom room = *std::ranges::find_if(
        questionRooms, [&](const QuestionRoom& each) { return cellIn(each) >= each.smallestCell; });
    const BoardFit fit{
        .cell = std::min(cellIn(room), largestCell), .smallestMark = 13, .rulerPixels = PageFlow::textPixels};
    const Snapshot snapshot(animation, {});
    QStringList facts = animation->summary();
    // A mark that is larger than its cell no longer shows exactly where it is.
    if (fit.cell < fit.smallestMark && snapshot.frame->focus()) facts << snapshot.frame->caption();

    const Drawing name = leadingLabel(fill(Text::tr("Case %1"), number), 12,
                                      {.isBold = true, .alignment = Qt::AlignLeft}, style);
    const Drawing heading = sideBySide(
        {name, style.text(facts.join("; "), room.cardWidth - name.width(), {.alignment = Qt::AlignLeft})});
    // Small boards get equal room, so that the lines of two cards in a row are level.
    const double boardHeight = room.smallestCell > 6 ? boardRoom(room).height() : 0;
    return stacked(
        {heading, boxed(boardDrawing(snapshot, fit, style), {room.cardWidth, boardHeight}, Qt::AlignCenter),
         blanksFor(puzzleOf(handout.kind).words().working, room.cardWidth, style),
         padded(blanksFor({Text::tr("Your answer")}, room.cardWidth, style), {0, 12, 0, 0})},
        2, Qt::AlignLeft);
}

}  // namespace

Drawing blanksFor(const QStringList& labels, double width, const ExportStyle& style) {
    std::vector<Drawing> words;
    for (const QString& label : labels) {
        words.push_back(padded(
            leadingLabel(label, 6, {.pixels = 12, .colour = &Theme::faintInk, .alignment = Qt::AlignLeft},
                         style),
            {words.empty() ? 0.0 : 10.0, 0, 0, 0}));
        width -= words.back().width();
    }
    const Drawing line = filled({.size = {std::floor(width / static_cast<double>(labels.size())), 1}},
                                blend(style.theme->gridLine, style.theme->faintInk, 0.5));
    std::vector<Drawing> row;
    for (const Drawing& label : words) row.insert(row.end(), {label, line});
    return sideBySide(std::move(row), 0, Qt::AlignBottom);
}

void layQuestions(const Handout& handout, const ExportMonitor& monitor, const PageTaker& take) {
    PageFlow pages(handout, handout.title(), take);
    pages.add(worksheetOpening(handout), {});
    for (std::size_t index = 0; index < handout.cases.size() && pages.wantsMore(); ++index) {
        if (monitor.isStopped()) return;
        const HandoutCase& item = handout.cases[index];
        const std::shared_ptr<const Animation> animation = handout.questionOf(item).animation;
        pages.add(questionCard(item.number, animation, handout, pages), animation->legend());
        monitor.part(index, handout.cases.size()).onProgress(1);
    }
    pages.finish();
}

}  // namespace mazestep
