// Grids with no header. Only their shape and the lines around them show where they begin and end.
#include <algorithm>
#include <tuple>
#include <utility>

#include "reader/blanks.hpp"
#include "reader/line_tests.hpp"
#include "reader/outline.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

constexpr std::size_t hardGap = SIZE_MAX / 2;

/// The rows and blank lines with which the text starts.
Rows leadingRows(Rows text) {
    const Rows filled = fromFilled(text);
    bool hasRobot = false;
    for (const Row& row : text) {
        if (row.isBlank()) continue;
        // A legend of digits makes the count look like a row, and 0 for a hole does so for the end mark.
        const Rows below = fromFilled({&row + 1, text.data() + text.size()});
        const bool isCount =
            &row == filled.data() && row.number() && !below.empty() && below[0].written > 2 * row.written;
        const bool isEndMark = hasRobot && row.holes > 0 && row.header().isEndMark();
        const bool isRow =
            row.isCells() || (row.foreign == 0 && row.walls + row.floors > row.robots + row.holes);
        // Below a whole border, three dots are more likely an ellipsis.
        const bool trailsOff = row.content() == "..." && (below.empty() || !below[0].isCells()) &&
                               !row.input->assumes(Reading::GapsAreInside) &&
                               Survey({text.data(), &row}).isWalled();
        if (isCount || isEndMark || trailsOff || !isRow) return {text.data(), &row};
        hasRobot |= row.robots > 0;
    }
    return text;
}

/// Returns the first stretch of rows that shows a maze. Beside a program, it takes more to show one.
Rows findGrids(Rows page, bool hasListing) {
    Rows weak;
    while (!page.empty()) {
        const Rows stretch = leadingRows(page);
        const Survey survey(stretch);
        const bool showsRow = std::ranges::any_of(stretch, looksLikeRow);
        const bool showsPiece = survey.rows > 1 && survey.hasPiece();
        if ((survey.hasExactEdges && survey.rows > 0) ||
            (hasListing ? showsRow && showsPiece : showsRow || showsPiece))
            return stretch;
        if (survey.rows > 0 && weak.empty() && !hasListing) weak = stretch;
        page = page.subspan(std::min(stretch.size() + 1, page.size()));
    }
    return weak;
}

/// Refuses a line that may be a row, and names what keeps it from being one.
[[noreturn]] void failDoubtfulLine(const Row& row, const Survey& grid) {
    const bool hasBlank = row.end - row.first > row.written;
    if (withoutLabel(row).written < row.written && (row.foreign > 1 || (hasBlank && grid.areTight)))
        row.fail(
            Phrase::tr("a label or a note stands beside what may be a row: remove it, or the whole line"),
            {Reading::LabelsAreDropped, Reading::OtherLinesAreText});
    if (row.foreign < 2 * (row.walls + row.floors + row.holes) || row.hasUndecodable())
        requireCells(row, *puzzleWith(&PuzzleText::hasRobot, grid.robots > 0));
    row.fail(Phrase::tr("this line may be a row, or stand for some: mend it, remove it, or add a header"),
             {Reading::OtherLinesAreText, Reading::GapsAreInside});
}

[[noreturn]] void failNoMaze(Rows page, Rows listing) {
    if (listing.empty() || std::ranges::any_of(page, &Row::hasExactEdges)) rejectForeignGrid(page);
    if (!listing.empty())
        listing[0].fail(Phrase::tr("no maze found, but a program starts here"), InputProblem::SourceCode);
    if (const auto row = std::ranges::find_if(page, holdsRow); row != page.end())
        failDoubtfulLine(*row, Survey({}));
    if (const auto row = std::ranges::find_if(page, &Row::hasUndecodable); row != page.end())
        row->fail(Phrase::tr("no maze found, and this line is in another encoding: save as UTF-8"));
    if (fromFilled(page).empty()) failAt(Line{}, Phrase::tr("the input is empty"));
    fromFilled(page)[0].fail(Phrase::tr("no maze found: no line is a header or a row of cells"));
}

[[noreturn]] void failGap(const Row& row) {
    row.fail(Phrase::tr("the gap beside these rows may lie inside one maze or between two: remove it, or "
                        "give each maze a header"),
             {Reading::GapsAreInside, Reading::PartsAreSeparate, Reading::BlanksAreFloor});
}

/// Where blanks are floor, a line of them is a row, unless it lies outside a border or cuts through one.
bool areBlankLinesRows(Rows stretch, const Survey& all, const Input& input) {
    if (input.alphabet.space() || input.assumes(Reading::BlanksAreFloor)) return true;
    if (all.writesEveryCell() || (all.hasDots && !all.hasFields)) return false;
    if (all.rows == stretch.size() || !all.isBottomSolid || !all.hasSolidEnds) return true;
    const Rows first(all.top,
                     std::find_if(all.top, stretch.data() + stretch.size(), std::mem_fn(&Row::isBlank)));
    const bool isCut = all.isWalled() && !(all.hasFields ? all.areSpaced : all.areTight);
    return !isCut && !Border(first, boundsOf(Survey(first), all.hasFields ? 2 : 1)).isClosed;
}

/// The rows of a stretch, parted at the gaps that are wider than the least one.
struct Groups {
    Groups(Rows stretch, const Survey& survey, const Input& input) {
        const bool hasBlankRows = areBlankLinesRows(stretch, survey, input);
        std::vector<std::pair<std::size_t, const Row*>> gaps;
        for (const Row& row : stretch) {
            const bool isRow = !row.isBlank() || (hasBlankRows && !row.text.empty());
            if (isRow && !gaps.empty()) spacing = std::min(spacing, gapBelow);
            if (isRow) gaps.emplace_back(gapBelow, &row);
            gapBelow = isRow ? 0 : row.style == LineStyle::Break ? hardGap : gapBelow + 1;
        }
        gapAbove = gaps[0].first;
        for (const auto& [gap, row] : gaps) {
            if (rows.empty() || ((gap > spacing || gap >= hardGap) && !input.assumes(Reading::GapsAreInside)))
                rows.emplace_back();
            rows.back().push_back(*row);
        }
        std::erase_if(rows, [](const Page& group) { return fromFilled(group).empty(); });
    }

    /// One row alone does not show whether the text is double-spaced.
    bool touches(std::size_t gap) const { return gap <= (spacing >= hardGap ? 1 : spacing); }

    std::vector<Page> rows;
    std::size_t spacing = hardGap;
    std::size_t gapAbove = 0;
    std::size_t gapBelow = 0;
};

/// Refuses the lines and the gaps that may belong to a grid.
void requireClearBounds(const Groups& groups, const Row* above, const Row* below) {
    const Input& input = *groups.rows[0][0].input;
    for (const auto& [line, gap, grid] : {std::tuple(above, groups.gapAbove, Survey(groups.rows.front())),
                                          std::tuple(below, groups.gapBelow, Survey(groups.rows.back()))})
        if (line != nullptr && !input.assumes(Reading::OtherLinesAreText) && groups.touches(gap) &&
            mayBeRowOf(*line, grid))
            failDoubtfulLine(*line, grid);
    for (std::size_t index = 1; index < groups.rows.size() && !input.assumes(Reading::PartsAreSeparate);
         ++index) {
        const Survey upper(groups.rows[index - 1]);
        const Survey lower(groups.rows[index]);
        const bool makeBorder =
            upper.isTopSolid && lower.isBottomSolid && upper.hasSolidEnds && lower.hasSolidEnds;
        const bool areClosed = upper.isBottomSolid && lower.isTopSolid && upper.rows > 2 && lower.rows > 2;
        if (makeBorder && upper.right == lower.right && !areClosed) failGap(*lower.top);
    }
}

/// Of several grids, one with no robot or hole may be a part of another, and so may one row that was wrapped.
void requireWholeGrids(std::vector<PlacedGrid>& grids) {
    if (grids.size() == 1) return;
    const auto lacksPiece = [](const PlacedGrid& grid) { return !Survey(grid.rows).hasPiece(); };
    const bool areSeparate = grids[0].rows[0].input->assumes(Reading::PartsAreSeparate);
    for (const PlacedGrid& grid : grids)
        if (!areSeparate &&
            (lacksPiece(grid) || (grid.rows.size() == 1 && grid.rows[0].style != LineStyle::Plain)))
            failGap(grid.rows[0]);
    if (!std::ranges::all_of(grids, lacksPiece)) std::erase_if(grids, lacksPiece);
}

}  // namespace

void readBareGrids(Rows page, const Input& input, Outline& outline) {
    const Rows stretch = findGrids(page, !input.listing.empty());
    if (stretch.empty()) failNoMaze(page, input.listing);
    const Survey survey(stretch);
    const Row* above = stretch.data() > page.data() ? stretch.data() - 1 : nullptr;
    const bool mayBeRow = above != nullptr && above->text.size() >= survey.mostExtent &&
                          !survey.writesEveryCell() && !survey.isWalled();
    const Row* count = above != nullptr && !mayBeRow && isCount(*above, page) ? above : nullptr;
    Rows after(stretch.end(), page.end());
    const bool hasEndMark = !after.empty() && after[0].header().isEndMark();
    Groups groups(stretch, survey, input);
    requireClearBounds(groups, count != nullptr ? nullptr : above,
                       after.empty() || hasEndMark ? nullptr : after.data());

    const bool hasNotes = !after.empty() || std::ranges::count(page, LineStyle::Note, &Row::style) > 0;
    std::vector<PlacedGrid> grids;
    for (Page& group : groups.rows)
        std::ranges::move(placeBareRows(std::move(group), hasNotes), std::back_inserter(grids));
    outline.hasBlankFloor =
        !survey.writesEveryCell() && (!survey.areTight || survey.mostExtent > survey.width);
    outline.account(page, {count != nullptr ? count : stretch.data(), after.data()},
                    after.subspan(hasEndMark ? 1 : 0));
    requireWholeGrids(grids);
    for (const Rows text : {Rows(page.data(), stretch.data()), after}) rejectForeignGrid(text);
    if (count != nullptr && count->number() != grids.size())
        count->fail(wrongCountCause(*count->number(), grids.size()));
    outline.buildWithoutHeaders(grids);
}

}  // namespace mazestep
