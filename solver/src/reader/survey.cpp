#include "reader/survey.hpp"

#include <algorithm>

#include "text/ascii.hpp"

namespace mazestep {

Survey::Survey(Rows all) {
    for (const Row& row : all) {
        row.input->checkStop();
        leastExtent = std::min(leastExtent, row.text.size());
        mostExtent = std::max(mostExtent, row.text.size());
        hasFields |= row.hasFields();
        hasExactEdges |= row.hasExactEdges();
        if (row.isBlank()) continue;
        if (rows++ == 0) top = &row;
        width = top->written;
        floors += row.floors;
        robots += row.robots;
        holes += row.holes;
        left = std::min<std::size_t>(left, row.first);
        right = std::max<std::size_t>(right, row.end);
        hasDots |= row.input->alphabet.of('.') == Symbol::Free && ascii::contains(row.text, ".");
        haveSameWidth &= row.written == width;
        haveSameFirst &= row.first == top->first;

        const bool isTight = row.end - row.first == row.written;
        const std::string_view cells = row.content();
        const std::string_view gap = ascii::leading(cells.substr(1), ascii::isBlank);
        bool isEven = isTight || cells.size() == (row.written - 1) * (gap.size() + 1) + 1;
        for (std::size_t at = 0; at < cells.size() && (!isTight || at < 2); ++at) {
            if (ascii::isBlank(cells[at])) continue;
            isEven = isEven && (at + 1 == cells.size() ||
                                (at % (gap.size() + 1) == 0 && cells.substr(at + 1).starts_with(gap)));
            haveSameParity &= (row.first + at) % 2 == top->first % 2;
        }
        const bool isSpaced = isEven && cells.size() == 2 * row.written - 1;
        areTight &= isTight;
        areSpaced &= isSpaced;
        areEven &= isEven;
        haveSameEnd &= row.end == top->end;
        hasSolidEnds &= isSolid(row.symbolAt(row.first)) && isSolid(row.symbolAt(row.end - 1));
        isBottomSolid = row.walls + row.holes == row.written && row.written > 2 &&
                        (isTight || (isSpaced && haveSameParity));
        if (rows == 1) isTopSolid = isBottomSolid;
    }
    isTopSolid = isTopSolid && (haveSameParity || top->end - top->first == width);
}

bool Survey::writesEveryCell() const {
    if (top == nullptr) return false;
    if (hasFields) return writesFloor() && areSpaced && haveSameWidth && haveSameFirst;
    if (top->input->alphabet.space()) return false;
    if (hasDots) return areEven || top->input->assumes(Reading::BlanksAreSpacing);
    if (floors == 1) return areSpaced && haveSameFirst && haveSameWidth && mostExtent <= right + 1;
    return floors > 1 && haveSameFirst && (areTight || areSpaced);
}

}  // namespace mazestep
