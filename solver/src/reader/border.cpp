#include <algorithm>
#include <array>
#include <deque>

#include "reader/blanks.hpp"

namespace mazestep {

Border::Border(Rows rows, const Layout& layout) {
    layout.requireEnoughBytes(rows);
    // With a ring of blanks around the cells, a step over one side lands on the other side's ring.
    const std::size_t stride = layout.width + 2;
    std::vector<Symbol> cells((rows.size() + 2) * stride, Symbol::Blank);
    const auto indexOf = [&](std::size_t cell) {
        return (cell / layout.width + 1) * stride + cell % layout.width + 1;
    };
    for (std::size_t cell = 0; cell < rows.size() * layout.width; ++cell)
        cells[indexOf(cell)] =
            rows[cell / layout.width].symbolAt(layout.origin + cell % layout.width * layout.pitch);

    std::vector<bool> isReached(cells.size());
    const auto flood = [&](std::size_t start, bool entersSolid) {
        std::size_t count = 0;
        isReached[start] = true;
        for (std::deque<std::size_t> due{start}; !due.empty(); due.pop_front(), ++count) {
            rows[0].input->checkStop();
            for (const std::size_t step : {std::size_t{1}, stride - 1, stride, stride + 1}) {
                for (const std::size_t next : {due.front() - step, due.front() + step}) {
                    if (next >= cells.size() || isReached[next] || (isSolid(cells[next]) && !entersSolid))
                        continue;
                    isReached[next] = true;
                    due.push_back(next);
                }
            }
        }
        return count;
    };
    const std::size_t outside = flood(0, false);
    std::size_t inside = 0;
    bool ringsPiece = false;
    bool hasCellOutside = false;
    for (std::size_t cell = 0; cell < rows.size() * layout.width; ++cell) {
        const std::size_t at = indexOf(cell);
        isOutside.push_back(isReached[at]);
        hasCellOutside |= isReached[at] && cells[at] != Symbol::Blank;
        if (isReached[at] || isSolid(cells[at])) continue;
        inside = at;
        const std::array around{cells[at - 1], cells[at + 1], cells[at - stride], cells[at + stride]};
        ringsPiece |= isRobot(cells[at]) || std::ranges::count(around, Symbol::Hole) > 0;
    }
    if (inside == 0) return;
    // A sealed room in an open maze is no border, unless the robot or a hole belongs to it.
    const Survey survey(rows);
    const bool ringsMaze = ringsPiece || !survey.hasPiece() || survey.isWalled();
    const bool isAlone = outside + flood(inside, true) == cells.size() && !hasCellOutside;
    isClosed = isAlone && ringsMaze;
    hasMoreBeside = !isAlone && (ringsMaze || survey.hasSideWalls());
}

}  // namespace mazestep
