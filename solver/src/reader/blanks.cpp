#include "reader/blanks.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "reader/line_tests.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

/// The first rows that are not blank, or are longer than `blankExtent`.
Page filledRows(Rows rows, std::size_t most = SIZE_MAX, std::size_t blankExtent = SIZE_MAX) {
    Page filled;
    for (; !rows.empty() && filled.size() < most; rows = rows.subspan(1))
        if (!rows[0].isBlank() || rows[0].text.size() > blankExtent) filled.push_back(rows[0]);
    return filled;
}

/// Blanks can be counted only if all rows are written alike, with no tab but in a margin that they share.
void requireCountableBlanks(Rows rows, const Survey& survey, std::size_t margin) {
    for (const Row& row : rows) {
        const std::size_t from = row.text.starts_with(survey.top->text.substr(0, margin)) ? margin : 0;
        const bool hasTab = row.text.find('\t', from) < (row.isBlank() ? row.text.size() : row.end);
        if (hasTab || (!row.isBlank() && row.hasFields() != survey.top->hasFields()))
            row.fail(Phrase::tr("this row's tabs or separators differ from the others': write all alike"));
    }
}

[[noreturn]] void failSpacingOrFloor(const Row& row) {
    row.fail(Phrase::tr("every second column is blank, which may be spacing or floor: it takes a header that "
                        "fits, or dots for the floor, to tell"),
             {Reading::BlanksAreSpacing, Reading::BlanksAreFloor});
}

[[noreturn]] void failBlankBeside(const Row& row) {
    row.fail(Phrase::tr("the blanks here may part two mazes, set off a mark, or be floor: keep only the "
                        "cells, with each row on a line of its own"),
             {Reading::PartsAreSeparate, Reading::BlanksAreFloor, Reading::BlanksAreSpacing});
}

/// An outline that is one cell off in one row is more likely damaged than drawn so.
PlacedGrid placeClosed(Rows rows, const Layout& layout, Border border) {
    const Rows filled = fromFilled(rows);
    const std::size_t width = layout.columnsUpTo(filled[filled[0].end == filled[1].end ? 0 : 2].end);
    const auto isOdd = [&](const Row& row) { return !row.isBlank() && layout.columnsUpTo(row.end) != width; };
    if (std::ranges::count_if(rows, isOdd) == 1 && !rows[0].input->assumes(Reading::EdgesAreMargins)) {
        const Row& odd = *std::ranges::find_if(rows, isOdd);
        const std::size_t oddWidth = layout.columnsUpTo(odd.end);
        const bool isOffByOne = oddWidth + 1 == width || width + 1 == oddWidth ||
                                layout.columnsUpTo(odd.text.size()) + 1 == width;
        if (isOffByOne) failRaggedRow(odd, odd.end, oddWidth, width, {Reading::EdgesAreMargins});
    }
    return {.rows = {rows.begin(), rows.end()}, .layout = layout, .isOutside = std::move(border.isOutside)};
}

/// Cuts the rows at the columns that are blank from top to bottom.
std::vector<Page> sideBySide(Rows rows, const Survey& survey) {
    boundsOf(survey, 1).requireEnoughBytes(rows);
    std::string columns(survey.right, ' ');
    for (const Row& row : rows)
        for (std::size_t at = row.first; at < row.end; ++at)
            if (!ascii::isBlank(row.text[at])) columns[at] = '#';
    std::vector<Page> parts;
    for (std::size_t start = survey.left, end = 0; start != std::string::npos;
         start = columns.find('#', end)) {
        end = columns.find(survey.haveSameParity ? "  " : " ", start);
        parts.emplace_back();
        for (const Row& row : rows) parts.back().push_back(row.part(start, end - start));
    }
    return parts;
}

/// Returns the distance from one cell to the next in rows that have no header.
std::size_t pitchOf(Rows rows, const Survey& survey) {
    const Input& input = *survey.top->input;
    requireCountableBlanks(rows, survey, survey.left);
    if (survey.hasFields) return 2;
    if (input.assumes(Reading::BlanksAreFloor) || input.alphabet.space()) return 1;
    for (const Row& row : rows)
        if (survey.hasDots && row.end - row.first > row.written) failBlankBeside(row);
    if (!survey.haveSameParity || survey.mostExtent == 1) return 1;
    if (!input.assumes(Reading::BlanksAreSpacing)) failSpacingOrFloor(*survey.top);
    return 2;
}

/// With neither a header nor a border, only the rows' own ends show where the grid ends.
void requireClearEdges(Rows rows, const Survey& survey, const Layout& whole, bool hasNotes) {
    const std::size_t width = whole.columnsUpTo(survey.top->text.size());
    for (const Row& row : rows)
        if (whole.columnsUpTo(row.text.size()) != width)
            failRaggedRow(row, row.text.size(), whole.columnsUpTo(row.text.size()), width,
                          {Reading::BlanksAreFloor, Reading::EdgesAreMargins});
    const bool endsBlank = whole.columnsUpTo(survey.right) < width || rows.back().isBlank();
    const bool hasBlankLine =
        endsBlank || survey.rows < rows.size() || (survey.hasFields && sideBySide(rows, survey).size() > 1);
    const bool isTableUnclear =
        survey.hasFields && ((endsBlank && hasNotes) || (hasBlankLine && survey.writesFloor()));
    const bool isPadded =
        survey.haveSameEnd && survey.rows > 2 && whole.columnsUpTo(survey.right) + 1 < width;
    if (!survey.hasExactEdges && (survey.left > 0 || rows[0].isBlank() || isTableUnclear || isPadded))
        rows.front().failAt(0,
                            Phrase::tr("a whole row or column is blank, which may be a margin or floor: add "
                                       "a header, or write the floor as dots"),
                            {Reading::EdgesAreMargins, Reading::BlanksAreFloor, Reading::TopIsGap,
                             Reading::PartsAreSeparate});
}

/// Picks the claimed number of rows from lines of which some are blank, if there is only one way to.
Page pickRows(Rows lines, std::size_t height, std::size_t margin) {
    for (const std::size_t blankExtent : {SIZE_MAX, margin})
        if (Page rows = filledRows(lines, SIZE_MAX, blankExtent); rows.size() == height) return rows;
    const bool fit = lines.size() == height || (lines.size() > height && !lines[0].isBlank() &&
                                                fromFilled(lines.subspan(height)).empty());
    return fit ? Page(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(height)) : Page();
}

/// The header's own indent is the margin. Returns nothing if the rows reach outside the claimed width.
std::optional<Layout> layoutUnder(const Survey& survey, const Claim& claim) {
    const Input& input = *claim.source->input;
    const Layout tight{.origin = claim.source->first, .pitch = 1, .width = claim.width};
    const Layout spaced{.origin = claim.source->first, .pitch = 2, .width = claim.width};
    const bool isOnPitch =
        survey.haveSameParity && (survey.rows == 0 || survey.left % 2 == spaced.origin % 2);
    const bool canBeTight = !survey.hasFields && survey.right <= tight.end();
    const bool canBeSpaced =
        isOnPitch && survey.right <= spaced.end() && (survey.hasFields || !input.alphabet.space());
    if (survey.left < tight.origin || (!canBeTight && !canBeSpaced)) return std::nullopt;
    if (!canBeSpaced ||
        (canBeTight && (survey.mostExtent == tight.end() || input.assumes(Reading::BlanksAreFloor))))
        return tight;
    if (canBeTight && survey.mostExtent < spaced.end() && survey.right > tight.origin + 1 &&
        !input.assumes(Reading::BlanksAreSpacing))
        failSpacingOrFloor(*survey.top);
    return spaced;
}

/// Rows may be short if an editor trimmed them all, and long if that cannot have pushed their cells aside.
void requireFittingRows(Rows rows, const Survey& survey, const Layout& layout) {
    const auto widthOf = [&](const Row& row) { return layout.columnsUpTo(row.text.size()); };
    const auto hasGap = [&](const Row& row) { return row.written < widthOf(row); };
    // One short row in a wall is more likely damaged.
    const auto breaksWall = [&](const Row& row) {
        return widthOf(row) < layout.width || row.first > layout.origin;
    };
    const bool isWall =
        std::ranges::count_if(rows, breaksWall) == 1 && !hasGap(rows.front()) && !hasGap(rows.back());
    const bool mayBeShort =
        !survey.hasDots && !survey.hasExactEdges && !isWall && std::ranges::any_of(rows, hasGap) &&
        std::ranges::all_of(rows, [](const Row& row) { return row.end == row.text.size(); });
    const bool mayBeLong =
        survey.hasFields || (survey.leastExtent == survey.mostExtent && survey.left == layout.origin);
    for (const Row& row : rows)
        if (widthOf(row) < layout.width ? !mayBeShort : widthOf(row) > layout.width && !mayBeLong)
            failRaggedRow(row, std::min(row.text.size(), layout.end()), widthOf(row), layout.width,
                          {Reading::BlanksAreFloor});
}

PlacedGrid placeBlankFloor(Page rows, const Claim& claim) {
    const Input& input = *claim.source->input;
    const Survey survey(rows);
    const std::optional<Layout> layout = layoutUnder(survey, claim);
    if (survey.rows > 0 && !input.alphabet.space()) {
        // A closed border shows its own margin, where the header's does not fit.
        const Layout tried = layout.value_or(boundsOf(survey, survey.haveSameParity ? 2 : 1));
        requireCountableBlanks(rows, survey, tried.origin);
        if (tried.width == claim.width)
            if (Border border(rows, tried); border.isClosed)
                return placeClosed(rows, tried, std::move(border));
    }
    if (!layout) {
        const Row& widest = *std::ranges::max_element(rows, {}, &Row::end);
        widest.fail(
            Phrase::tr("this row does not lie within the %1 columns below its header").with(claim.width));
    }
    if (!input.alphabet.space() && !input.assumes(Reading::BlanksAreFloor))
        requireFittingRows(rows, survey, *layout);
    return {.rows = std::move(rows), .layout = layout};
}

}  // namespace

std::vector<PlacedGrid> placeBareRows(Page rows, bool hasNotes) {
    const Survey survey(rows);
    const Input& input = *survey.top->input;
    if (survey.writesEveryCell() && survey.rows == rows.size()) return {{.rows = std::move(rows)}};
    std::vector<Page> parts;
    if (input.assumes(Reading::PartsAreSeparate)) parts = sideBySide(rows, survey);
    if (parts.size() > 1) {
        std::vector<PlacedGrid> grids;
        for (Page& part : parts)
            std::ranges::move(placeBareRows(std::move(part), hasNotes), std::back_inserter(grids));
        return grids;
    }
    const Layout bounds = boundsOf(survey, pitchOf(rows, survey));
    Layout whole{.origin = bounds.origin % bounds.pitch, .pitch = bounds.pitch};
    whole.width = whole.columnsUpTo(survey.mostExtent);
    if (input.alphabet.space()) return {{.rows = rows, .layout = whole}};
    const Rows filled = withoutBlankEnds(rows);
    Border border(filled, bounds);
    if (border.isClosed) return {placeClosed(filled, bounds, std::move(border))};
    if (input.assumes(Reading::BlanksAreFloor)) return {{.rows = rows, .layout = whole}};
    if (input.assumes(Reading::TopIsGap))
        return {{.rows = {survey.top, std::as_const(rows).data() + rows.size()}, .layout = whole}};
    if (border.hasMoreBeside) failBlankBeside(*survey.top);
    if (input.assumes(Reading::EdgesAreMargins))
        return {{.rows = {filled.begin(), filled.end()}, .layout = bounds}};
    requireClearEdges(rows, survey, whole, hasNotes);
    return {{.rows = rows, .layout = whole}};
}

PlacedGrid placeUnderHeader(Rows& below, const Claim& claim) {
    const Input& input = *claim.source->input;
    const Rows all = below;
    std::size_t size = 0;
    for (std::size_t filled = 0; size < all.size() && filled < claim.height; ++size) {
        if (all[size].foreign > 0 || (claim.puzzle->hasRobot && all[size].holes > 0)) break;
        filled += all[size].isBlank() ? 0 : 1;
    }
    const Rows lines = all.first(size);
    below = all.subspan(size);
    const Survey survey(lines);
    const bool isWritten = survey.rows == claim.height && survey.haveSameWidth &&
                           survey.width == claim.width &&
                           (survey.areEven || (survey.hasDots && !survey.hasFields));
    const bool hasBlanks =
        std::ranges::any_of(lines, [](const Row& row) { return row.text.size() > row.written; });
    const bool isTold = input.alphabet.space() || input.assumes(Reading::BlanksAreFloor);
    if (!isWritten && (isTold || (hasBlanks && (!survey.hasDots || survey.hasFields)))) {
        if (Page rows = pickRows(lines, claim.height, claim.source->first); !rows.empty())
            return placeBlankFloor(std::move(rows), claim);
        if (!below.empty() && below[0].header().count == 0 && !hasWords(below[0]))
            requireCells(below[0], *claim.puzzle);
        if (!survey.haveSameWidth || survey.width != claim.width)
            claim.source->fail(
                Phrase::tr("the header says %1 rows, but the lines below it do not show so many")
                    .with(claim.height));
    }
    // If these rows do not fit, building them says why.
    return {.rows = filledRows(all, std::min<std::size_t>(claim.height, survey.rows + 1))};
}

}  // namespace mazestep
