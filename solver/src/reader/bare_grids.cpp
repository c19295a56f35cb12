// Grids with no header. Only their shape and the lines around them show where they begin and end.
#include <algorithm>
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
    const Row* above = nullptr;
    bool hasRobot = false;
    for (const Row& row : text) {
        if (row.isBlank()) continue;
        // A legend of digits makes the count and the end mark look like rows.
        const Rows below = fromFilled({&row + 1, text.data() + text.size()});
        const bool isCount =
            above == nullptr && row.number() && !below.empty() && below[0].written > 2 * row.written;
        const bool isEndMark =
            hasRobot && row.header().isEndMark() && (row.holes > 0 || row.written != above->written);
        const bool isRow =
            row.isCells() || (row.foreign == 0 && row.walls + row.floors > row.robots + row.holes);
        if (isCount || isEndMark || !isRow) return {text.data(), &row};
        hasRobot |= row.robots > 0;
        above = &row;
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
[[noreturn]] void failDoubtfulLine(const Row& row, const PuzzleText* puzzle) {
    if (const std::size_t at = row.text.find(undecodable); at != std::string::npos)
        row.failAt(at,
                   Phrase::tr("this line may be a row, but its bytes are in another encoding: save as UTF-8"),
                   {Reading::OtherLinesAreText});
    if (withoutLabel(row).written < row.written && (row.foreign > 1 || row.end - row.first > row.written + 1))
        row.fail(
            Phrase::tr(
                "a label or a note stands beside what may be part of the maze: remove it, or the whole line"),
            {Reading::LabelsAreDropped, Reading::OtherLinesAreText});
    if (puzzle != nullptr && row.foreign < 2 * (row.walls + row.floors + row.holes))
        requireCells(row, *puzzle);
    row.fail(
        Phrase::tr(
            "this line may be a row, or stand for some: mend it, or part it from the grid with a blank line"),
        {Reading::OtherLinesAreText});
}

[[noreturn]] void failNoMaze(Rows page, const Input& input, const Listing& listing) {
    if (listing.start == nullptr || std::ranges::any_of(page, &Row::hasExactEdges))
        rejectForeignGrid(page, SIZE_MAX);
    if (listing.start != nullptr)
        Row(input, {listing.start, 0})
            .fail(Phrase::tr("no maze found, but a program starts here"), InputProblem::SourceCode);
    if (const auto row = std::ranges::find_if(page, holdsRow); row != page.end())
        failDoubtfulLine(*row, nullptr);
    const Row* last = nullptr;
    for (const Row& row : page) {
        if (const std::size_t at = row.text.find(undecodable); at != std::string::npos)
            row.failAt(
                at, Phrase::tr(
                        "no maze found, and the bytes of this line are in another encoding: save as UTF-8"));
        if (!row.isBlank()) last = &row;
    }
    if (last == nullptr) failAt(Line{}, Phrase::tr("the input is empty"));
    last->fail(Phrase::tr("no maze found: no line up to this one is a header or a row of cells"));
}

[[noreturn]] void failGap(const Row& row) {
    row.fail(Phrase::tr("the gap beside these rows may lie inside one maze or between two: remove it, or "
                        "give each maze a header"),
             {Reading::GapsAreInside, Reading::PartsAreSeparate});
}

/// The rows of a stretch, parted at the gaps that are wider than the least one.
struct Groups {
    Groups(Rows stretch, const Input& input) {
        // Where blanks are floor, a line of them is a row, and only an empty line is a gap.
        const Survey survey(stretch);
        const bool hasBlankRows =
            !survey.writesEveryCell() && (survey.hasFields || !survey.hasDots || input.alphabet.space());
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

/// Refuses the lines and the gaps that may belong to a grid, and drops those that the user said do not.
void requireClearBounds(Groups& groups, const Row* above, const Row* below, const PuzzleText* puzzle) {
    Page& last = groups.rows.back();
    const Input& input = *last[0].input;
    const bool skipsText = input.assumes(Reading::OtherLinesAreText);
    const Survey walled(Rows(last).first(last.size() - 1));
    if (last.back().content() == "..." && walled.isWalled() && walled.hasDots &&
        !input.assumes(Reading::GapsAreInside)) {
        if (!skipsText)
            last.back().fail(Phrase::tr("these dots may be a row, or stand for text that was left out: "
                                        "remove them, or add a header"),
                             {Reading::OtherLinesAreText, Reading::GapsAreInside});
        last.pop_back();
    }
    if (above != nullptr && !skipsText && groups.touches(groups.gapAbove) &&
        mayBeRowOf(*above, Survey(groups.rows[0])))
        failDoubtfulLine(*above, puzzle);
    if (below != nullptr && !skipsText && groups.touches(groups.gapBelow) && mayBeRowOf(*below, Survey(last)))
        failDoubtfulLine(*below, puzzle);
    for (std::size_t index = 1; index < groups.rows.size() && !input.assumes(Reading::PartsAreSeparate);
         ++index) {
        const Survey upper(groups.rows[index - 1]);
        const Survey lower(groups.rows[index]);
        const bool makeBorder =
            upper.isTopSolid && lower.isBottomSolid && upper.isWalledAtSides && lower.isWalledAtSides;
        if (makeBorder && upper.right == lower.right && !(upper.isWalled() && lower.isWalled()))
            failGap(*lower.top);
    }
}

/// Of several grids, one with no robot or hole may be a part of another, and so may one row that was wrapped.
void requireWholeGrids(std::vector<PlacedGrid>& grids) {
    const auto lacksPiece = [](const PlacedGrid& grid) { return !Survey(grid.rows).hasPiece(); };
    const bool areSeparate = grids.size() == 1 || grids[0].rows[0].input->assumes(Reading::PartsAreSeparate);
    for (const PlacedGrid& grid : grids)
        if (!areSeparate &&
            (lacksPiece(grid) || (grid.rows.size() == 1 && grid.rows[0].style != LineStyle::Plain)))
            failGap(grid.rows[0]);
    if (!std::ranges::all_of(grids, lacksPiece)) std::erase_if(grids, lacksPiece);
}

}  // namespace

void readBareGrids(Rows page, const Input& input, Outline& outline) {
    const ReadOptions& options = input.options;
    const Listing listing = findListing(input);
    const Rows stretch = findGrids(page, listing.start != nullptr);
    if (stretch.empty()) failNoMaze(page, input, listing);
    const Survey survey(stretch);
    const bool isKindKnown = options.kind || survey.hasPiece();
    const PuzzleText* puzzle = options.kind
                                   ? puzzleWith(&PuzzleText::kind, *options.kind)
                                   : puzzleWith(&PuzzleText::hasRobot, survey.robots >= survey.holes);

    const Row* above = stretch.data() > page.data() ? stretch.data() - 1 : nullptr;
    const bool mayBeRow = above != nullptr && above->text.size() >= survey.mostExtent &&
                          !survey.writesEveryCell() && !survey.isWalled();
    const Row* count = above != nullptr && !mayBeRow && isCount(*above, page) ? above : nullptr;
    Rows after(stretch.end(), page.end());
    const bool hasEndMark = !after.empty() && after[0].header().isEndMark();
    Groups groups(stretch, input);
    requireClearBounds(groups, count != nullptr ? nullptr : above,
                       after.empty() || hasEndMark ? nullptr : after.data(), isKindKnown ? puzzle : nullptr);

    const bool hasNotes = !after.empty() || std::ranges::count(page, LineStyle::Note, &Row::style) > 0;
    std::vector<PlacedGrid> grids;
    for (Page& group : groups.rows)
        std::ranges::move(placeBareRows(std::move(group), hasNotes), std::back_inserter(grids));
    outline.hasBlankFloor =
        !survey.writesEveryCell() && (!survey.areTight || survey.mostExtent > survey.width);
    outline.account(page, {count != nullptr ? count : stretch.data(), after.data()},
                    after.subspan(hasEndMark ? 1 : 0));
    requireWholeGrids(grids);
    if (!outline.file.notes.empty()) rejectForeignGrid(page, SIZE_MAX);
    if (count != nullptr && count->number() != grids.size())
        count->fail(wrongCountCause(*count->number(), grids.size()));

    // The rows are checked before the user is asked for what they lack.
    for (const PlacedGrid& grid : grids)
        outline.file.cases.push_back(
            grid.build({.puzzle = puzzle,
                        .height = grid.rows.size(),
                        .width = grid.layout ? grid.layout->width : grid.rows[0].written,
                        .moves = puzzle->hasMoves() ? options.moves.value_or(0) : 0,
                        .source = grid.rows.data(),
                        .acceptsNoRobot = options.acceptsNoRobot || !isKindKnown}));
    if (!isKindKnown) failKindNeeded(*survey.top);
    if (puzzle->hasMoves() && !options.moves) failMovesNeeded(*survey.top);
    outline.file.kind = puzzle->kind;
    outline.file.lines = {.first = grids[0].rows[0].line(), .last = grids.back().rows.back().line()};
}

}  // namespace mazestep
