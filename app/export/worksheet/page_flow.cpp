#include "export/worksheet/page_flow.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/text.hpp"

namespace mazestep {
namespace {

// All sizes are at 96 pixels an inch.
constexpr QSizeF a4Page(794, 1123);
constexpr QSizeF letterPage(816, 1056);
constexpr double pageTop = 42;
constexpr double pageFoot = 54;
constexpr double pageBottom = 34;
constexpr double rowGap = 14;
constexpr double cardGap = PageFlow::fullWidth - 2 * PageFlow::halfWidth;

void mergeLegend(std::vector<LegendItem>& into, const std::vector<LegendItem>& items) {
    for (const LegendItem& item : items)
        if (std::ranges::count(into, item.text, &LegendItem::text) == 0) into.push_back(item);
}

}  // namespace

PageFlow::PageFlow(const Handout& handout, QString title, PageTaker take)
    : style_(handout.style()),
      paper_(handout.choices.paper == Paper::Letter ? letterPage : a4Page),
      title_(std::move(title)),
      note_(handout.limitsNote()),
      take_(std::move(take)),
      page_{header()} {}

double PageFlow::bodyHeight() const {
    return paper_.height() - pageTop - pageFoot - pageBottom;
}

double PageFlow::cardHeightFor(int rows) const {
    return std::floor((bodyHeight() - header().height()) / rows) - rowGap;
}

Drawing PageFlow::header() const {
    return stacked(
        {style_.text(title_, fullWidth,
                     {.pixels = 17, .isBold = true, .alignment = Qt::AlignLeft, .mostLines = 2}),
         style_.text(note_, fullWidth, {.pixels = 12, .colour = &Theme::bad, .alignment = Qt::AlignLeft}),
         filled({.size = {fullWidth, 1}}, style_.theme->faintInk)},
        2);
}

Drawing PageFlow::footer() const {
    constexpr double numberWidth = 36;
    const Drawing legend = style_.legend(pageLegend_, fullWidth - numberWidth, textPixels);
    const Drawing number =
        style_.text(toText(pageNumber_), numberWidth,
                    {.pixels = textPixels, .colour = &Theme::faintInk, .alignment = Qt::AlignRight});
    return boxed(sideBySide({legend, number}, 0, Qt::AlignVCenter), {fullWidth, pageFoot},
                 Qt::AlignRight | Qt::AlignBottom);
}

void PageFlow::add(Drawing card, const std::vector<LegendItem>& legend) {
    double width = card.width();
    for (const Drawing& other : row_) width += other.width() + cardGap;
    if (width > fullWidth) endRow();
    row_.push_back(std::move(card));
    mergeLegend(rowLegend_, legend);
}

void PageFlow::endRow() {
    if (row_.empty()) return;
    Drawing row = sideBySide(std::exchange(row_, {}), cardGap);
    double height = row.height();
    for (const Drawing& above : page_) height += above.height() + rowGap;
    if (height > bodyHeight() && page_.size() > 1) endPage();
    page_.push_back(std::move(row));
    mergeLegend(pageLegend_, std::exchange(rowLegend_, {}));
}

void PageFlow::endPage() {
    Drawing body =
        boxed(stacked(std::exchange(page_, {header()}), rowGap, Qt::AlignLeft), {fullWidth, bodyHeight()});
    Drawing page = boxed(padded(stacked({std::move(body), footer()}), {0, pageTop, 0, 0}), paper_);
    // A light page is left white, to save ink.
    const QColor paper = style_.theme == &Theme::dark() ? style_.theme->paper : QColor(Qt::white);
    wantsMore_ = wantsMore_ && take_(filled(std::move(page), paper));
    pageLegend_.clear();
    ++pageNumber_;
}

void PageFlow::finish() {
    endRow();
    endPage();
}

}  // namespace mazestep
