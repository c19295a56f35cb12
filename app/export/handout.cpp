#include "export/handout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "export/worksheet/page_flow.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

/// The screen's grid lines are too pale for a printer, and for a copier after it.
const Theme& printedTheme() {
    static const Theme theme = [] {
        Theme darker = Theme::light();
        darker.gridLine = blend(darker.gridLine, darker.faintInk, 0.3);
        return darker;
    }();
    return theme;
}

std::uint64_t chosenStep(const ExportChoices& choices, const Timeline& timeline, std::size_t number) {
    if (!choices.step) return choices.hidesAnswers ? 0 : timeline.goal;
    const std::uint64_t step = *choices.step;
    if (choices.hidesAnswers && step > 0 && (step == timeline.goal || !timeline.isEndless))
        throw Failure(fmt::format("--at {} would give away the answer of case {}, which --hide-answers hides",
                                  step, number));
    if (step > timeline.last() && !choices.takesAllCases)
        throw Failure(fmt::format("--at: the last step is {}", timeline.last()));
    return std::min(step, timeline.last());
}

}  // namespace

ExportMonitor ExportMonitor::part(std::size_t index, std::size_t count) const {
    ExportMonitor inner = *this;
    inner.onProgress = [outer = onProgress, index, count](double share) {
        outer((static_cast<double>(index) + share) / static_cast<double>(count));
    };
    return inner;
}

ExportStyle Handout::style() const {
    ExportStyle chosen{.theme = choices.isDark ? &Theme::dark() : &Theme::light(),
                       .baseFont = font,
                       .backdrop = choices.backdrop};
    if (choices.format->isAnimated) chosen.ratio = 1;  // many frames make a large file
    if (choices.format->hasPages) {
        // Each figure adds to the size and the time, so in a long document crowded boards become images.
        constexpr std::size_t mostInAll = 100'000;
        constexpr std::size_t leastEach = 400;
        chosen.ratio = 3;
        if (choices.isWorksheet()) chosen.smallestText = PageFlow::textPixels;
        if (!choices.isDark) chosen.theme = &printedTheme();
        chosen.mostVectorFigures = std::max(mostInAll / std::max<std::size_t>(cases.size(), 1), leastEach);
    }
    return chosen;
}

QString Handout::title() const {
    if (const QString chosen = choices.title.simplified(); !chosen.isEmpty())
        return toText(printable(chosen.toStdString()));
    return choices.isWorksheet() ? puzzleOf(kind).words().worksheetTitle : name;
}

QString Handout::limitsNote() const {
    const std::uint64_t judged = TiltLimits().maxTilts.value();
    if (!puzzleOf(kind).traits().isSearched || limits.maxTilts == judged) return {};
    if (!limits.maxTilts) return fill(Text::tr("No tilt limit; the judge's is %1."), judged);
    return fill(Text::tr("Tilt limit %1; the judge's is %2."), countText(*limits.maxTilts), judged);
}

DrawableCase Handout::questionOf(const HandoutCase& item) const {
    return {.animation = puzzleOf(kind).watchPlan({.maze = item.maze, .hidesAnswer = true}).build()};
}

DrawableCase Handout::drawableOf(const HandoutCase& item, const ExportMonitor& monitor) const {
    DrawableCase drawable{.animation = item.shownAnimation,
                          .position = item.shownPosition,
                          .title = fill(Text::tr("%1, case %2"), title(), item.number),
                          .limitsNote = limitsNote()};
    if (drawable.animation) return drawable;

    if (choices.hidesAnswers) {
        drawable.animation = questionOf(item).animation;
    } else {
        const Puzzle& puzzle = puzzleOf(kind);
        const TiltOptions options{
            .limits = limits, .stop = monitor.stop, .onProgress = [&](const TiltProgress& bounds) {
                monitor.onBounds(item.number, bounds);
            }};
        const Answer answer = item.answer ? *item.answer : puzzle.solve(item.maze, options);
        const ViewRequest request{.maze = item.maze, .answer = &answer, .limits = limits};
        const bool explains = choices.view == ExportView::Explain;
        drawable.animation =
            (explains ? puzzle.explainPlan(request) : puzzle.watchPlan(request)).build(monitor.stop);
        drawable.answer = answer.text.empty() ? puzzle.labelOf(answer) : toText(answer.text);
        if (choices.isWorksheet()) drawable.working = puzzle.workingOf(item.maze, answer);
        if (answer.isUnproved()) monitor.onUnproved(item.number, *drawable.animation);
    }
    drawable.position = {chosenStep(choices, drawable.animation->timeline(), item.number)};
    return drawable;
}

}  // namespace mazestep
