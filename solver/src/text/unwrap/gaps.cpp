#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "text/ascii.hpp"
#include "text/line_shape.hpp"
#include "text/unwrap/gap_layout.hpp"
#include "text/unwrap/steps.hpp"

namespace mazestep {
namespace {

struct ClaimedSize {
    std::size_t height = 0;
    std::size_t width = 0;
    bool isRobot = false;
};

std::optional<ClaimedSize> sizeClaimedBy(std::string_view line) {
    const std::optional<HeaderShape> header = headerShape(Line{line});
    if (!header || header->count < 2) return std::nullopt;
    const auto sideOf = [](std::string_view number) {
        return static_cast<std::size_t>(
            std::min<std::uint64_t>(parseCount(number).value_or(0), maxFileBytes));
    };
    return ClaimedSize{.height = sideOf(header->numbers[0]),
                       .width = sideOf(header->numbers[1]),
                       .isRobot = header->count > 2};
}

/// Whether the row has no gap, and covers the row next to it. No row at all counts too.
bool isBorder(const RowSpan& row, const RowSpan& inner) {
    return row.cells == 0 ||
           (row.cells > 2 && !row.hasInnerGap() && row.first == inner.first && row.end == inner.end);
}

/// Rows and blank lines in a row, between headers or prose.
struct Stretch {
    std::string_view text;
    std::size_t rows = 0;
    bool hasWrittenFloor = false;
};

class GapFiller {
public:
    GapFiller(Rewriter& out, const Alphabet& alphabet, Wrapping& wrapping)
        : out_(out), alphabet_(alphabet), wrapping_(wrapping), namedSpace_(alphabet.named(" ")) {}

    void run() {
        for (std::string_view rest = out_.text(); !rest.empty();) {
            const Stretch stretch = takeStretch(rest);
            const bool mayHaveGaps =
                ascii::contains(stretch.text, "\t") ||
                (ascii::contains(stretch.text, " ") && (!stretch.hasWrittenFloor || namedSpace_));
            if (stretch.rows > 0 && mayHaveGaps) fill(stretch);
            size_ = sizeClaimedBy(ascii::takeLine(rest));
        }
    }

private:
    Stretch takeStretch(std::string_view& rest) const {
        Stretch stretch;
        bool isRobot = size_ && size_->isRobot;
        std::size_t bytes = 0;
        for (std::string_view ahead = rest; !ahead.empty(); bytes = rest.size() - ahead.size()) {
            const Line line{ascii::takeLine(ahead)};
            const RowShape shape = rowShape(line.text, alphabet_);
            if (shape.width == 0) continue;
            if (!shape.canBeRow() || (size_ && stretch.rows == size_->height)) break;
            const bool isHeaderDue = !size_ && stretch.rows == 0;
            if (headerShape(line) &&
                ((isRobot && shape.holes > 0) || (isHeaderDue && !startsWithNumberRow(line, ahead))))
                break;
            ++stretch.rows;
            isRobot |= shape.robots > 0;
            stretch.hasWrittenFloor |= shape.free > 0;
        }
        stretch.text = ascii::take(rest, bytes);
        return stretch;
    }

    bool startsWithNumberRow(const Line& line, std::string_view ahead) const {
        const std::string_view next = ascii::takeLine(ahead);
        const std::size_t width = rowShape(line.text, alphabet_).width;
        return isSpelledAsRow(line) && rowShape(next, alphabet_).canBeRow() && isSpelledAsRow(Line{next}) &&
               (width > 1 || ascii::contains(line.text, "\t"));
    }

    void fill(const Stretch& stretch) {
        std::vector<std::string_view> lines;
        for (std::string_view rest = stretch.text; !rest.empty();) lines.push_back(ascii::takeLine(rest));
        const std::vector<std::size_t> rows = rowsAmong(lines, stretch);
        std::size_t pitch = lines.size();
        for (std::size_t at = 1; at < rows.size(); ++at) pitch = std::min(pitch, rows[at] - rows[at - 1]);

        std::vector<std::string_view> grid;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            grid.push_back(lines[rows[at]]);
            const bool isLast = at + 1 == rows.size();
            if (!isLast && (size_ ? grid.size() < size_->height : rows[at + 1] - rows[at] == pitch)) continue;
            fillGrid(grid);
            if (size_) return;
            grid.clear();
        }
    }

    /// The indexes of the lines that are rows. A blank line is a row of floor if it is as wide as its
    /// neighbour.
    std::vector<std::size_t> rowsAmong(const std::vector<std::string_view>& lines,
                                       const Stretch& stretch) const {
        const bool byFields = areFields(lines);
        // Two empty spans at each end give every line its neighbours.
        constexpr std::size_t frame = 2;
        std::vector<RowSpan> spans(lines.size() + 2 * frame);
        for (std::size_t at = 0; at < lines.size(); ++at) spans[at + frame] = spanOfRow(lines[at], byFields);
        const bool hasGaps = std::ranges::any_of(spans, &RowSpan::hasInnerGap);
        const bool blanksAreFloor = size_ ? stretch.rows < size_->height
                                          : !stretch.hasWrittenFloor || namedSpace_ || (byFields && hasGaps);

        std::vector<std::size_t> rows;
        const std::size_t end = frame + lines.size();
        for (std::size_t at = frame; at < end; ++at) {
            const std::size_t above = at - 1;
            std::size_t below = at;
            while (below < end && spans[below].cells == 0) ++below;
            // Outside a grid's border, blanks are a margin or the gap before the next grid.
            const bool isOutside = !size_ && hasGaps && isBorder(spans[above], spans[above - 1]) &&
                                   isBorder(spans[below], spans[below + 1]);
            for (; at < below; ++at) {
                const std::size_t extent = spans[at].extent;
                if (blanksAreFloor && !isOutside && extent > 1 &&
                    (extent == spans[above].extent || extent == spans[below].extent))
                    rows.push_back(at - frame);
            }
            if (below < end) rows.push_back(below - frame);
        }
        return rows;
    }

    void fillGrid(const std::vector<std::string_view>& rows) {
        wrapping_.hasSeparatedCells |= areFields(rows) && rowShape(rows[0], alphabet_).width != 1;
        const GapClues clues{.width = size_ ? std::optional(size_->width) : std::nullopt,
                             .hasExactEdges = wrapping_.hasQuotedRows,
                             .spaceIsNamed = namedSpace_.has_value()};
        if (const std::optional<GapLayout> layout = gapLayoutOf(rows, clues, alphabet_))
            for (const std::string_view row : rows) fillRow(row, *layout);
    }

    void fillRow(std::string_view row, const GapLayout& layout) {
        const char floor =
            Alphabet::standIn(layout.byFields ? Symbol::Free : namedSpace_.value_or(Symbol::Free));
        std::size_t done = 0;
        std::size_t column = 0;
        const std::size_t extent =
            forEachCell(row, layout.byFields, [&](std::size_t offset, std::size_t position) {
                const std::size_t cell = (position - layout.origin) / layout.pitch;
                out_.replace(row.substr(done, offset - done), std::string(cell - column, floor));
                done = offset + 1;
                column = cell + 1;
            });
        const std::size_t shown =
            (std::max(extent, layout.origin) - layout.origin + layout.pitch - 1) / layout.pitch;
        const std::size_t width = layout.padsShortRows ? layout.width : std::min(layout.width, shown);
        out_.replace(row.substr(done), std::string(std::max(width, column) - column, floor));
    }

    Rewriter& out_;
    const Alphabet& alphabet_;
    Wrapping& wrapping_;
    std::optional<Symbol> namedSpace_;
    std::optional<ClaimedSize> size_;  ///< from the header above the stretch
};

}  // namespace

void fillGaps(Rewriter& out, const Alphabet& alphabet, Wrapping& wrapping) {
    if (ascii::contains(out.text(), " ") || ascii::contains(out.text(), "\t"))
        GapFiller(out, alphabet, wrapping).run();
}

}  // namespace mazestep
