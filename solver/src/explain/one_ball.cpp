// What a single ball can do: how soon it drops, and where it can get to.
#include "explain/one_ball.hpp"

#include <deque>
#include <stdexcept>

#include "explain/roll_table.hpp"
#include "explain/within_limits.hpp"
#include "mazestep/explain.hpp"

namespace mazestep {
namespace {

Reach exploreFrom(const Grid& board, Cell start, Budget& budget) {
    const RollTable table(board, budget);
    Pacer pacer(budget);
    Buffer<std::uint32_t> placeAfter(spotCount(board), budget);  // a place's index plus one
    std::pmr::vector<Cell> places({start}, &budget);
    std::pmr::vector<Reach::Roll> rolls(&budget);
    placeAfter[spotOf(board, start)] = 1;
    bool drains = false;
    for (std::uint32_t from = 0; from < places.size(); ++from) {
        pacer.spend(1);
        const Spot ball = spotOf(board, places[from]);
        for (const char tilt : SetSearch::tilts) {
            const Spot end = table.after(ball, *headingOfTilt(tilt));
            drains |= end == RollTable::gone;
            if (end == RollTable::gone || end == ball) continue;
            if (placeAfter[end] == 0) {
                places.push_back(cellOfSpot(board, end));
                placeAfter[end] = static_cast<std::uint32_t>(places.size());
            }
            rolls.push_back({.from = from, .to = placeAfter[end] - 1, .tilt = tilt});
        }
    }
    return {
        .places = {places.begin(), places.end()}, .rolls = {rolls.begin(), rolls.end()}, .drains = drains};
}

}  // namespace

/// Breadth-first and backward from the holes. Each stretch is walked once from each of its ends.
Buffer<std::uint32_t> fewestTiltsBySpot(const Grid& board, Budget& budget) {
    Buffer<std::uint32_t> fewest(spotCount(board), budget);
    Pacer pacer(budget);
    std::pmr::deque<Cell> queue(&budget);
    for (Spot spot = 0; spot < spotCount(board); ++spot) {
        pacer.spend(1);
        if (const Cell cell = cellOfSpot(board, spot); board.at(cell) == Tile::Hole) queue.push_back(cell);
    }
    for (; !queue.empty(); queue.pop_front()) {
        const Cell end = queue.front();
        pacer.spend(1);
        for (const Heading way : allHeadings) {
            if (board.at(end) != Tile::Hole && board.at(ahead(end, way)) != Tile::Wall) continue;
            for (Cell from = ahead(end, way, -1); board.at(from) == Tile::Free; from = ahead(from, way, -1)) {
                if (fewest[spotOf(board, from)] != 0) continue;
                fewest[spotOf(board, from)] = fewest[spotOf(board, end)] + 1;
                queue.push_back(from);
            }
        }
    }
    return fewest;
}

std::optional<std::vector<std::uint32_t>> fewestTilts(const Grid& board, const TiltLimits& limits,
                                                      const std::stop_token& stop) {
    return withinLimits(limits, stop, [&](Budget& budget) {
        const Buffer<std::uint32_t> fewest = fewestTiltsBySpot(board, budget);
        return std::vector<std::uint32_t>(fewest.data(), fewest.data() + fewest.size());
    });
}

std::optional<Reach> reachOf(const Grid& board, Cell start, const TiltLimits& limits,
                             const std::stop_token& stop) {
    if (board.at(start) != Tile::Free) throw std::invalid_argument("a start is not a free cell");
    return withinLimits(limits, stop, [&](Budget& budget) { return exploreFrom(board, start, budget); });
}

}  // namespace mazestep
