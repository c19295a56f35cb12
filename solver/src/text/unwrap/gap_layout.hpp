// Whether the blanks in a grid's rows are floor, and which cells they stand for.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "text/alphabet.hpp"

namespace mazestep {

/// Calls `visit` with each cell's offset and position, and returns the number of positions in the row.
/// Positions count the fields between tabs if `byFields`, and else the characters.
template <typename Visit>
std::size_t forEachCell(std::string_view row, bool byFields, const Visit& visit) {
    std::size_t tabs = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (row[at] == '\t')
            ++tabs;
        else if (row[at] != ' ')
            visit(at, byFields ? tabs : at);
    }
    return byFields ? tabs + 1 : row.size();
}

/// A row's cells lie from position `first` to before `end`, and the row itself goes on to `extent`.
struct RowSpan {
    std::size_t cells = 0;
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t extent = 0;

    bool hasInnerGap() const { return end - first > cells; }
};

RowSpan spanOfRow(std::string_view row, bool byFields);

/// Where the cells of a grid stand: at `origin`, and from there at every `pitch` positions.
struct GapLayout {
    bool byFields = false;
    std::size_t origin = 0;
    std::size_t pitch = 1;
    std::size_t width = 0;
    bool padsShortRows = false;
};

struct GapClues {
    std::optional<std::size_t> width;  ///< from the header
    bool hasExactEdges = false;
    bool spaceIsNamed = false;  ///< by the legend
};

/// Whether tabs separate single cells, as they do in a spreadsheet.
bool areFields(std::span<const std::string_view> rows);

/// Returns nothing if the blanks only space the cells out. The rows hold nothing but cells and blanks.
std::optional<GapLayout> gapLayoutOf(std::span<const std::string_view> rows, const GapClues& clues,
                                     const Alphabet& alphabet);

}  // namespace mazestep
