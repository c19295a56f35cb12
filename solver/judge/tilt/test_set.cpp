// Trying all 4 x 3^9 sequences on every ball is a published solution, so no file may cost that approach more
// than the open 10x10 board does.
#include <algorithm>
#include <array>

#include "judge/generate.hpp"
#include "judge/reshape.hpp"
#include "judge/tilt/fragile_boards.hpp"
#include "judge/tilt/problem.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {
namespace {

constexpr std::size_t allSequences = std::size_t{4} * 19'683;
constexpr std::size_t mostWorkInFile = allSequences * 56;
constexpr Size largestBoard{tiltMaxSide, tiltMaxSide};

/// Returns the most balls that trying every sequence has to roll. Any start of a sequence can be followed by
/// the solution, so a board with an optimum of k is done after 3^k of them.
std::size_t bruteForceWork(const Maze& board) {
    const std::size_t optimum = optimumOf(board);
    std::size_t sequences = 1;
    for (std::size_t tilt = 0; tilt < optimum; ++tilt) sequences *= 3;
    return (optimum < judgeMaxTilts ? sequences : allSequences) * startCells(board.grid).size();
}

/// Draws boards a fixed number of times, and keeps those that the file still has room for.
template <typename Draw>
std::vector<Maze> affordable(int draws, const Draw& draw) {
    std::size_t workLeft = mostWorkInFile;
    std::vector<Maze> boards;
    for (const Maze& board : casesFrom(draws, draw)) {
        const std::size_t work = bruteForceWork(board);
        if (work > workLeft) continue;
        workLeft -= work;
        boards.push_back(board);
    }
    return boards;
}

Maze drawBoard(Random& random, std::string_view shape, int leastSide, int mostSide) {
    const int height = random.between(leastSide, mostSide);
    return caseOfShape(Kind::Tilt, shape, random, {height, random.between(leastSide, mostSide)});
}

template <typename Draw>
Maze drainingWithin(std::size_t tilts, const Draw& draw) {
    for (;;)
        if (Maze board = draw(); optimumOf(board) <= tilts) return board;
}

Maze openBoard(Size size, Cell hole) {
    return {Grid(size.height, size.width, [&](Cell cell) {
        if (cell == hole) return Tile::Hole;
        return isOnBorder(size.height, size.width, cell) ? Tile::Wall : Tile::Free;
    })};
}

/// Returns the hole that is next to a corner, for each of the eight such places.
Cell holeByCorner(Size size, int index) {
    const bool isLow = index % 2 == 0;
    const bool isLeft = index / 2 % 2 == 0;
    const int inset = index / 4 % 2;
    return {isLow ? size.height - 1 - inset : inset, isLeft ? 1 - inset : size.width - 2 + inset};
}

std::vector<Maze> oneBoard(Random& /*random*/) {
    return {openBoard({4, 5}, {3, 3})};
}

std::vector<Maze> tinyBoards(Random& random) {
    return affordable(60, [&](int) { return drawBoard(random, "random", 3, 4); });
}

/// The ball has to roll the whole length of the board, into a hole at either end or beside it.
std::vector<Maze> corridors(Random& /*random*/) {
    return casesFrom(32, [](int index) {
        const int length = index < 16 ? tiltMaxSide : 5;
        const Size size = index / 8 % 2 == 0 ? Size{3, length} : Size{length, 3};
        return openBoard(size, holeByCorner(size, index));
    });
}

std::vector<Maze> holeOnEachSide(Random& random) {
    constexpr std::array shapes{"hole-top", "hole-right", "hole-bottom", "hole-left"};
    return affordable(60, [&](int index) {
        return drainingWithin(7, [&] { return drawBoard(random, shapes[index % 4], 4, 7); });
    });
}

std::vector<Maze> impossibleBoards(Random& random) {
    return affordable(12, [&](int index) {
        return index % 2 == 0 ? drawBoard(random, "impossible", 5, 6) : drawBoard(random, "random", 3, 4);
    });
}

/// Boards whose optimum is the longest that the judge allows, or one tilt more.
template <bool isOver, int side>
std::vector<Maze> atTheLimit(Random& random) {
    return affordable(
        6, [&](int) { return drawBoard(random, isOver ? "exactly-11" : "exactly-10", side, side); });
}

template <int leastSide, int mostSide>
std::vector<Maze> reversals(Random& random) {
    return affordable(20, [&](int) { return drawBoard(random, "reversal", leastSide, mostSide); });
}

/// One sequence of 10 tilts alone drains each board. The first ends with the longest roll that there can be,
/// and the second has only two of the four tilts.
template <int firstTurns>
std::vector<Maze> onlyOneWay(Random& /*random*/) {
    constexpr std::array longRoll{"##########", "##########", "#####.####", "####..####", "###..#####",
                                  "##..######", "#..#######", "#.########", "#........O", "##########"};
    constexpr std::array stairs{"##########", "#..#######", "##..######", "###..#####", "####..####",
                                "#####..###", "######.###", "######.###", "######.###", "######O###"};
    return casesFrom(4, [&](int index) {
        const Grid board(tiltMaxSide, tiltMaxSide, [&](Cell cell) {
            return tileOfLetter((index < 2 ? longRoll : stairs)[cell.row][cell.column]);
        });
        return turned({board}, 4 - firstTurns - index % 2);
    });
}

/// The stored boards are dealt out over `files` files.
template <std::size_t file, std::size_t files>
std::vector<Maze> lookalikeSets(Random& /*random*/) {
    const std::vector<Maze> all = fragileBoards();
    std::vector<Maze> boards;
    for (std::size_t index = file; index < all.size(); index += files) boards.push_back(all[index]);
    return boards;
}

std::vector<Maze> wideAndTallBoards(Random& random) {
    return affordable(60, [&](int index) {
        const int shortSide = random.between(4, 6);
        const Size size = index % 2 == 0 ? Size{shortSide, tiltMaxSide} : Size{tiltMaxSide, shortSide};
        return drainingWithin(8, [&] { return caseOfShape(Kind::Tilt, "random", random, size); });
    });
}

/// What a large board leaves behind lies just outside the smaller one after it.
std::vector<Maze> largeThenSmallBoards(Random& random) {
    return affordable(60, [&](int index) {
        const int side = tiltMaxSide - 2 * (index % 4);
        return drainingWithin(7, [&] { return drawBoard(random, "random", side - 1, side); });
    });
}

template <std::size_t mostTilts>
std::vector<Maze> largestBoards(Random& random) {
    return affordable(40, [&](int) {
        return drainingWithin(mostTilts,
                              [&] { return drawBoard(random, "random", tiltMaxSide, tiltMaxSide); });
    });
}

std::vector<Maze> largestImpossible(Random& random) {
    return affordable(6, [&](int) { return drawBoard(random, "impossible", tiltMaxSide, tiltMaxSide); });
}

std::vector<Maze> mostBalls(Random& /*random*/) {
    return casesFrom(8, [](int index) { return openBoard(largestBoard, holeByCorner(largestBoard, index)); });
}

std::vector<Maze> mostBallsImpossible(Random& /*random*/) {
    return {openBoard(largestBoard, {tiltMaxSide - 1, tiltMaxSide / 2})};
}

}  // namespace

std::span<const TestPlan> tiltTestSet() {
    static constexpr auto plans = std::to_array<TestPlan>({
        {"one-board", oneBoard},
        {"tiny", tinyBoards},
        {"corridors", corridors},
        {"hole-sides", holeOnEachSide},
        {"impossible", impossibleBoards},
        {"exactly-10", atTheLimit<false, 6>},
        {"exactly-11", atTheLimit<true, 6>},
        {"reversals", reversals<7, 7>},
        {"wide-and-tall", wideAndTallBoards},
        {"large-then-small", largeThenSmallBoards},
        {"lookalike-sets", lookalikeSets<0, 3>},
        {"lookalike-sets", lookalikeSets<1, 3>},
        {"lookalike-sets", lookalikeSets<2, 3>},
        {"only-one-way", onlyOneWay<0>},
        {"only-one-way", onlyOneWay<2>},
        {"large-reversals", reversals<8, tiltMaxSide>},
        {"large-exactly-10", atTheLimit<false, 8>},
        {"large-exactly-11", atTheLimit<true, 8>},
        {"largest", largestBoards<7>},
        {"largest", largestBoards<8>},
        {"largest", largestBoards<9>},
        {"largest-exactly-10", atTheLimit<false, tiltMaxSide>},
        {"largest-exactly-11", atTheLimit<true, tiltMaxSide>},
        {"largest-impossible", largestImpossible},
        {"most-balls", mostBalls},
        {"most-balls-xhae", mostBallsImpossible},
    });
    return plans;
}

}  // namespace mazestep
