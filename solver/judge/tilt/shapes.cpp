#include <algorithm>
#include <array>
#include <chrono>
#include <set>
#include <vector>

#include "judge/generate.hpp"
#include "judge/tilt/problem.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {
namespace {

using Deadline = std::chrono::steady_clock::time_point;

struct Outlet {
    Cell hole;
    Cell mouth;  ///< The free cell before the hole.
};

Outlet outletOn(Random& random, Size size, Heading side) {
    Cell hole{random.between(1, size.height - 2), 0};
    hole.column = random.between(1, size.width - 2);
    if (side == Heading::North || side == Heading::South)
        hole.row = side == Heading::North ? 0 : size.height - 1;
    else
        hole.column = side == Heading::West ? 0 : size.width - 1;
    return {hole, ahead(hole, side, -1)};
}

Grid scatteredBoard(Random& random, Size size, Heading side, int walls) {
    const Outlet outlet = outletOn(random, size, side);
    return withoutPockets(Grid(size.height, size.width, [&](Cell cell) {
        if (cell == outlet.hole) return Tile::Hole;
        const bool inside = !isOnBorder(size.height, size.width, cell);
        return cell == outlet.mouth || (inside && !random.percent(walls)) ? Tile::Free : Tile::Wall;
    }));
}

/// Walls may cut the hole off from most of the board. Among the judge's sizes that gives small boards, which
/// are wanted, but a larger board would be nearly solid.
Grid roomyBoard(Random& random, Size size, Heading side) {
    for (int walls = random.between(5, 40);; walls = walls * 3 / 4) {
        Grid board = scatteredBoard(random, size, side, walls);
        if (std::max(size.height, size.width) <= tiltMaxSide || isRoomyBoard(board)) return board;
    }
}

Grid scatteredBoard(Random& random, Size size) {
    const Heading side = random.pick(allHeadings);
    return roomyBoard(random, size, side);
}

/// The board with one cell on or beside its free cells flipped.
Grid mutated(Random& random, const Grid& board) {
    const Cell beside = random.pick(startCells(board));
    const Cell cell = ahead(beside, random.pick(allHeadings));
    if (isOnBorder(board, cell)) return board;
    const Grid changed =
        withoutPockets(board.with(std::array{cell}, board.at(cell) == Tile::Wall ? Tile::Free : Tile::Wall));
    return startCells(changed).empty() ? board : changed;
}

/// Draws boards until one is wanted. It gives up after a fixed amount of work.
template <typename Draw, typename Wanted>
std::optional<Maze> firstWanted(Size size, const std::stop_token& stop, const Draw& draw,
                                const Wanted& isWanted) {
    for (int tries = 20 + 1'000'000 / (size.height * size.width + 200); tries > 0 && !stop.stop_requested();
         --tries)
        if (Grid board = draw(); isWanted(board)) return Maze{std::move(board), std::nullopt, 0};
    return std::nullopt;
}

bool needsReversal(const Grid& board) {
    const std::optional<std::string> best =
        solveTilt(board, {.limits = {.time = std::nullopt, .threads = 1}}).sequence;
    return best && hasReversal(*best) && !drainsWithoutReversal(board, judgeMaxTilts);
}

/// Grows a board from the one cell before the hole, keeping each change that brings its optimum no further
/// from `length`. It goes on a little after it gets there, so that the boards differ.
std::optional<Maze> climbToLength(Random& random, Size size, std::uint64_t length, int tries,
                                  Deadline deadline, const std::stop_token& stop) {
    const Heading side = random.pick(allHeadings);
    Grid board = scatteredBoard(random, size, side, 100);
    std::uint64_t optimum = 1;
    int extra = random.between(0, std::min(3 * size.height * size.width, 400));
    for (; tries > 0 && (optimum != length || extra-- > 0); --tries) {
        Grid changed = mutated(random, board);
        const TiltLimits limits{.maxTilts = length, .time = deadline - Deadline::clock::now(), .threads = 1};
        const TiltSolution solution = solveTilt(changed, {.limits = limits, .stop = stop});
        if (Deadline::clock::now() >= deadline || stop.stop_requested()) return std::nullopt;
        if (solution.status != TiltStatus::Optimal) continue;
        // An occasional step back gets it off a dead end.
        if (solution.lowerBound < optimum &&
            (optimum == length || solution.lowerBound + 2 < optimum || !random.percent(4)))
            continue;
        board = std::move(changed);
        optimum = solution.lowerBound;
    }
    return optimum == length ? std::optional(Maze{board, std::nullopt, 0}) : std::nullopt;
}

std::optional<Maze> anyBoard(Random& random, Size size, const std::stop_token& /*stop*/) {
    return Maze{scatteredBoard(random, size), std::nullopt, 0};
}

template <std::uint64_t length>
std::optional<Maze> exactly(Random& random, Size size, const std::stop_token& stop) {
    for (int restarts = 0; restarts < 8; ++restarts)
        if (std::optional<Maze> maze = climbToLength(random, size, length, 1500, Deadline::max(), stop))
            return maze;
    return std::nullopt;
}

std::optional<Maze> impossible(Random& random, Size size, const std::stop_token& stop) {
    return firstWanted(
        size, stop, [&] { return scatteredBoard(random, size); },
        [](const Grid& board) { return !stuckCells(board).empty(); });
}

std::optional<Maze> reversal(Random& random, Size size, const std::stop_token& stop) {
    return firstWanted(size, stop, [&] { return scatteredBoard(random, size); }, needsReversal);
}

/// Prefers a board that drains, since only that shows whether the hole was seen.
template <Heading side>
std::optional<Maze> holeOn(Random& random, Size size, const std::stop_token& stop) {
    const auto draw = [&] { return roomyBoard(random, size, side); };
    const std::optional<Maze> draining =
        firstWanted(size, stop, draw, [](const Grid& board) { return stuckCells(board).empty(); });
    return draining ? draining : Maze{draw(), std::nullopt, 0};
}

std::optional<Maze> fullWidth(Random& random, Size size, const std::stop_token& stop) {
    const auto draw = [&] {
        const Grid board = scatteredBoard(random, size);
        std::vector<Cell> lane;
        for (Cell cell{random.pick(startCells(board)).row, 1}; cell.column < size.width - 1; ++cell.column)
            lane.push_back(cell);
        return board.with(lane, Tile::Free);
    };
    return firstWanted(size, stop, draw, [](const Grid& board) { return stuckCells(board).empty(); });
}

template <int least>
Size atLeast(Size size) {
    return {std::max(size.height, least), std::max(size.width, least)};
}

/// Below 6x7, boards that need a reversal are too rare to draw at random.
Size roomToReverse(Size size) {
    return std::min(size.height, size.width) >= 5 && size.height * size.width >= 42 ? size : atLeast<7>(size);
}

}  // namespace

bool isRoomyBoard(const Grid& board) {
    return 2 * std::ssize(startCells(board)) >= (board.height() - 2) * (board.width() - 2);
}

bool drainsWithoutReversal(const Grid& board, std::size_t tilts) {
    for (const std::size_t firstAxis : {0, 1}) {
        std::set<std::vector<Cell>> level{startCells(board)};
        for (std::size_t tilt = 0; tilt < tilts; ++tilt) {
            std::set<std::vector<Cell>> next;
            for (const std::vector<Cell>& balls : level)
                for (const std::string_view way :
                     (firstAxis + tilt) % 2 == 0 ? std::array{"L", "R"} : std::array{"U", "D"})
                    next.insert(ballsAfter(board, balls, way));
            level = std::move(next);
        }
        if (level.begin()->empty()) return true;
    }
    return false;
}

std::span<const Shape> tiltShapes() {
    static const std::array<Shape, 10> shapes{{
        {"random", Phrase::tr("scattered walls"), anySize, anyBoard},
        {"reversal", Phrase::tr("drains in 10 tilts only if one is followed by its opposite"), roomToReverse,
         reversal},
        {"exactly-10", Phrase::tr("the shortest sequence is at the limit"), atLeast<6>,
         exactly<judgeMaxTilts>},
        {"exactly-11", Phrase::tr("the shortest sequence is one over the limit"), atLeast<6>,
         exactly<judgeMaxTilts + 1>},
        {"impossible", Phrase::tr("some cell never drains"), atLeast<5>, impossible},
        {"hole-top", Phrase::tr("the hole in the top row"), anySize, holeOn<Heading::North>},
        {"hole-right", Phrase::tr("the hole in the right column"), anySize, holeOn<Heading::East>},
        {"hole-bottom", Phrase::tr("the hole in the bottom row"), anySize, holeOn<Heading::South>},
        {"hole-left", Phrase::tr("the hole in the left column"), anySize, holeOn<Heading::West>},
        {"full-width", Phrase::tr("10 wide, with a row that is free from wall to wall"),
         [](Size size) { return Size{size.height, tiltMaxSide}; }, fullWidth},
    }};
    return shapes;
}

Maze tellingTiltCase(Random& random, std::uint64_t index) {
    struct Pick {
        std::string_view shape;
        Size size;
    };
    constexpr Size full{tiltMaxSide, tiltMaxSide};
    constexpr std::array<Pick, 12> picks{{{"reversal", {7, 7}},
                                          {"exactly-10", {6, 6}},
                                          {"exactly-11", {6, 6}},
                                          {"full-width", full},
                                          {"impossible", {5, 6}},
                                          {"hole-left", {6, 5}},
                                          {"hole-top", {5, 7}},
                                          {"hole-right", full},
                                          {"hole-bottom", full},
                                          {"reversal", full},
                                          {"exactly-10", full},
                                          {"exactly-11", full}}};
    const Pick pick = picks[index % picks.size()];
    return caseOfShape(Kind::Tilt, pick.shape, random, pick.size);
}

std::optional<Maze> boardOfLength(Random& random, Size size, std::uint64_t length,
                                  const std::stop_token& stop) {
    constexpr int patienceSeconds = 10;
    if (length == 0) throw GenerateError(Phrase::tr("a board with a free cell needs at least one tilt"));
    // Dropping the nearest ball each time takes at most 1 + 2 + ... tilts.
    const double inside = (size.height - 2.0) * (size.width - 2.0);
    if (static_cast<double>(length) > inside * (inside + 1) / 2)
        throw GenerateError(
            Phrase::tr("no %1x%2 board needs %3 tilts").with(size.height, size.width, length));
    const int tries = static_cast<int>(std::min<std::uint64_t>(length, 1000)) * 600;
    const Deadline deadline = Deadline::clock::now() + std::chrono::seconds(patienceSeconds);
    while (Deadline::clock::now() < deadline) {
        std::optional<Maze> maze = climbToLength(random, size, length, tries, deadline, stop);
        if (maze || stop.stop_requested()) return maze;
    }
    throw GenerateError(
        Phrase::tr("found no %1x%2 board whose optimum is %3 in %4 s; try a larger size or a smaller length")
            .with(size.height, size.width, length, patienceSeconds));
}

}  // namespace mazestep
