#include "tilt_shapes.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace mazestep {
namespace {

Rows withHolesUntilItDrains(Rows rows, Random& random) {
    for (plain::Balls stuck; !(stuck = plain::stuckCells(rows)).empty();) {
        const plain::Place hole =
            *std::next(stuck.begin(), random.between(0, static_cast<int>(stuck.size()) - 1));
        rows[hole.row][hole.column] = 'O';
    }
    return rows;
}

void carveLabyrinth(Rows& rows, plain::Place from, Random& random) {
    constexpr std::array<plain::Place, 4> ways{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const int side = static_cast<int>(rows.size());
    rows[from.row][from.column] = '.';
    for (int turn = 0, first = random.between(0, 3); turn < 4; ++turn) {
        const plain::Place way = ways[(first + turn) % 4];
        const plain::Place to{from.row + 2 * way.row, from.column + 2 * way.column};
        if (std::min(to.row, to.column) < 0 || std::max(to.row, to.column) >= side) continue;
        if (rows[to.row][to.column] != '#') continue;
        rows[from.row + way.row][from.column + way.column] = '.';
        carveLabyrinth(rows, to, random);
    }
}

}  // namespace

Rows snakeBoard(int length, int holeRow) {
    const Rows pattern{"...", "##.", "...", ".##"};
    Rows rows;
    for (int row = 0; row < length; ++row) rows.push_back(pattern[row % 4]);
    rows[holeRow][rows[holeRow].find('.')] = 'O';
    return rows;
}

Rows staircaseBoard(Random& random, int side) {
    Rows rows(side, std::string(side, '#'));
    for (int row = 0, column = 0; std::max(row, column) < side; ++(random.between(0, 1) == 0 ? row : column))
        rows[row][column] = row + column == side - 1 ? 'O' : '.';
    return withHolesUntilItDrains(rows, random);
}

Rows labyrinthBoard(Random& random, int side) {
    Rows rows(side, std::string(side, '#'));
    carveLabyrinth(rows, {0, 0}, random);
    return withHolesUntilItDrains(rows, random);
}

Rows roomsBoard(Random& random, int roomsAcross) {
    const int side = 4 * roomsAcross - 1;
    Rows rows(side, std::string(side, '.'));
    for (int line = 3; line < side; line += 4)
        for (int along = 0; along < side; ++along) rows[line][along] = rows[along][line] = '#';
    for (int line = 3; line < side; line += 4) {
        for (int room = 0; room < side; room += 4) {
            rows[line][room + random.between(0, 2)] = '.';
            rows[room + random.between(0, 2)][line] = '.';
        }
    }
    return withHolesUntilItDrains(rows, random);
}

}  // namespace mazestep
