#include "text/unwrap/gap_layout.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace mazestep {
namespace {

class GridSpans {
public:
    GridSpans(std::span<const std::string_view> rows, bool byFields, const Alphabet& alphabet) {
        std::optional<std::size_t> anchor;
        for (const std::string_view row : rows) {
            const RowSpan span = spanOfRow(row, byFields);
            forEachCell(row, byFields, [&](std::size_t offset, std::size_t position) {
                anchor = anchor.value_or(position);
                if (step != 1)
                    step = std::gcd(step, std::max(position, *anchor) - std::min(position, *anchor));
                hasWrittenFloor |= alphabet.of(row[offset]) == Symbol::Free;
            });
            if (span.cells > 0) left = std::min(left, span.first);
            right = std::max(right, span.end);
            bytes += row.size();
            spans.push_back(span);
        }
    }

    template <typename Value>
    bool allShare(Value RowSpan::* member) const {
        return std::ranges::all_of(spans,
                                   [&](const RowSpan& span) { return span.*member == spans[0].*member; });
    }

    bool hasInnerGap() const { return std::ranges::any_of(spans, &RowSpan::hasInnerGap); }

    /// Whether walls and holes ring the floor, so that whatever lies outside them is a margin.
    bool isEnclosed() const {
        return allShare(&RowSpan::first) && allShare(&RowSpan::end) && !spans.front().hasInnerGap() &&
               !spans.back().hasInnerGap() && hasInnerGap();
    }

    /// Whether the cells that are written make a whole grid, whatever stands between them.
    bool isSpacedOut() const {
        const bool isShifted = allShare(&RowSpan::extent) && !allShare(&RowSpan::first);
        return allShare(&RowSpan::cells) && (step > 1 || (!hasInnerGap() && !isShifted));
    }

    std::vector<RowSpan> spans;
    std::size_t left = std::string_view::npos;
    std::size_t right = 0;
    std::size_t step = 0;  ///< the largest number that divides every distance between two cells
    std::size_t bytes = 0;
    bool hasWrittenFloor = false;
};

/// Whether the cells stand at every other position, with a space between them.
bool isDoubleSpaced(const GridSpans& grid, const GapClues& clues) {
    const std::size_t tight = grid.right - grid.left;
    if (clues.spaceIsNamed || grid.step != 2) return false;
    if (clues.width) return tight > *clues.width;
    return std::ranges::any_of(grid.spans,
                               [&](const RowSpan& span) { return span.cells > 2 && 2 * span.cells > tight; });
}

GapLayout placeCells(const GridSpans& grid, bool byFields, const GapClues& clues) {
    GapLayout layout{.byFields = byFields,
                     .origin = grid.left,
                     .pitch = !byFields && isDoubleSpaced(grid, clues) ? 2U : 1U};
    if (clues.width) {
        layout.width = *clues.width;
        if (grid.right <= layout.width * layout.pitch) layout.origin %= layout.pitch;
        return layout;
    }
    // Blanks beside all the rows are floor if the text shows where rows end. Otherwise they are a margin
    // beside a solid column, and on the left if they are as wide as an indent.
    const bool hasEdges = clues.spaceIsNamed || ((byFields || clues.hasExactEdges) && !grid.isEnclosed());
    const bool mayBeFloor = !byFields && grid.allShare(&RowSpan::extent);
    std::size_t end = grid.right;
    if (layout.pitch == 1 && (hasEdges || (mayBeFloor && grid.left == 1 && !grid.allShare(&RowSpan::first))))
        layout.origin = 0;
    if (layout.pitch == 1 && (hasEdges || (mayBeFloor && !grid.allShare(&RowSpan::end))))
        end = std::max(end, std::ranges::min(grid.spans, {}, &RowSpan::extent).extent);
    layout.width = (end - layout.origin + layout.pitch - 1) / layout.pitch;
    return layout;
}

/// Editors trim the blanks at line ends. One odd row is more likely damaged, though, and is refused.
bool wereEndsTrimmed(const GridSpans& grid, std::size_t shortRows, const GapClues& clues) {
    return shortRows >= 2 && (clues.width || grid.spans.size() - shortRows >= 2) && !grid.hasWrittenFloor &&
           !clues.hasExactEdges && grid.hasInnerGap() &&
           std::ranges::all_of(grid.spans, [](const RowSpan& span) { return span.end == span.extent; });
}

}  // namespace

RowSpan spanOfRow(std::string_view row, bool byFields) {
    RowSpan span;
    span.extent = forEachCell(row, byFields, [&](std::size_t /*offset*/, std::size_t position) {
        if (span.cells++ == 0) span.first = position;
        span.end = position + 1;
    });
    return span;
}

bool areFields(std::span<const std::string_view> rows) {
    bool hasTab = false;
    for (const std::string_view row : rows) {
        std::size_t lastField = std::string_view::npos;
        bool isCrowded = false;
        hasTab |= forEachCell(row, true, [&](std::size_t /*offset*/, std::size_t field) {
                      isCrowded |= field == lastField;
                      lastField = field;
                  }) > 1;
        if (isCrowded) return false;
    }
    return hasTab;
}

std::optional<GapLayout> gapLayoutOf(std::span<const std::string_view> rows, const GapClues& clues,
                                     const Alphabet& alphabet) {
    const bool byFields = areFields(rows);
    const GridSpans grid(rows, byFields, alphabet);
    const bool hasEqualRows = grid.allShare(&RowSpan::cells);
    if (grid.right == 0 || (hasEqualRows && grid.spans[0].cells == clues.width)) return std::nullopt;
    if (grid.hasWrittenFloor && (byFields ? !clues.width && grid.isSpacedOut() : !clues.spaceIsNamed))
        return std::nullopt;

    GapLayout layout = placeCells(grid, byFields, clues);
    const auto shortRows =
        static_cast<std::size_t>(std::ranges::count_if(grid.spans, [&](const RowSpan& span) {
            return span.extent <= layout.origin + (layout.width - 1) * layout.pitch;
        }));
    // Memory must follow the bytes that are present.
    constexpr std::size_t mostCellsAByte = 64;
    layout.padsShortRows = (clues.spaceIsNamed || wereEndsTrimmed(grid, shortRows, clues)) &&
                           layout.width <= mostCellsAByte * grid.bytes / rows.size() &&
                           layout.width <= static_cast<std::size_t>(maxCells(Kind::Robot)) / rows.size();
    if (shortRows > 0 && !layout.padsShortRows && hasEqualRows && !grid.hasInnerGap()) return std::nullopt;
    return layout;
}

}  // namespace mazestep
