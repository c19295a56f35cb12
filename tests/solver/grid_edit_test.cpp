#include <array>
#include <mazestep/grid_edit.hpp>
#include <stdexcept>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"

namespace mazestep {

class GridEditTest : public QObject {
    Q_OBJECT

    /// The widths lie on both sides of one and two words, and half of the grids have no hole.
    static Grid anyGrid(Random& random) {
        const int height = random.between(1, 9);
        const int width = random.between(1, 140);
        const int lastTile = random.between(1, 2);
        return {height, width, [&](Cell) { return static_cast<Tile>(random.between(0, lastTile)); }};
    }

    static Block anyBlock(Random& random, const Grid& source, const Grid& target) {
        Block block;
        block.height = random.between(0, std::min(source.height(), target.height()));
        block.width = random.between(0, std::min(source.width(), target.width()));
        const auto corner = [&](const Grid& grid) {
            return Cell{random.between(0, grid.height() - block.height),
                        random.between(0, grid.width() - block.width)};
        };
        block.from = corner(source);
        block.to = corner(target);
        return block;
    }

private slots:
    void blocksLandAsIfCopiedCellByCell() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Grid source = anyGrid(random);
            const Grid shape = anyGrid(random);
            const auto fill = static_cast<Tile>(round % 3);
            const std::array blocks{anyBlock(random, source, shape), anyBlock(random, source, shape)};
            bool isHoleExpected = false;
            const Grid expected(shape.height(), shape.width(), [&](Cell cell) {
                Tile tile = fill;
                for (const Block& block : blocks) {
                    const int row = cell.row - block.to.row;
                    const int column = cell.column - block.to.column;
                    if (row >= 0 && row < block.height && column >= 0 && column < block.width)
                        tile = source.at({block.from.row + row, block.from.column + column});
                }
                isHoleExpected = isHoleExpected || tile == Tile::Hole;
                return tile;
            });
            const Grid assembled = assembleGrid(shape.height(), shape.width(), fill, source, blocks);
            QVERIFY(assembled == expected);
            QCOMPARE(hasHole(assembled), isHoleExpected);
        }
    }

    void aBlockMustLieInBothGrids() {
        const Grid source = mazeOf({"..", ".."}).grid;
        for (const Block& block : {Block{{1, 0}, {0, 0}, 2, 1}, Block{{0, 0}, {0, 2}, 1, 2}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                     assembleGrid(3, 3, Tile::Wall, source, std::array{block}));
    }

    void aDeltaLeadsFromAnyGridToAnyOther() {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            const Grid grid = anyGrid(random);
            const Grid touched = grid.with(std::array{Cell{0, random.between(0, grid.width() - 1)}},
                                           static_cast<Tile>(round % 3));
            for (const Grid& from : {Grid(), anyGrid(random), touched, grid})
                QVERIFY(applyDelta(from, deltaBetween(from, grid)) == grid);
        }
    }

    void aDeltaCostsWhatItChanges() {
        const auto open = [](int height) { return assembleGrid(height, 1000, Tile::Free, {}, {}); };
        const Grid walled = open(1000).with(std::array{Cell{500, 500}}, Tile::Wall);
        QCOMPARE(deltaBetween(open(1000), walled).size(), 3U);
        QCOMPARE(deltaBetween(open(1000), open(999)).size(), 1U);
        QVERIFY(deltaBetween(open(999), open(1000)).size() < 20);
    }

    void aDamagedDeltaIsRefused() {
        constexpr std::uint64_t oneByTwo = std::uint64_t{1} << 32 | 2;
        constexpr std::uint64_t oneWordOfHoles = std::uint64_t{1} << 63 | 1;
        QVERIFY(applyDelta({}, {oneByTwo, 1, 0b01, oneWordOfHoles, 0b10}) == mazeOf({".O"}).grid);
        for (const GridDelta& delta : std::vector<GridDelta>{{},
                                                             {0},
                                                             {~std::uint64_t{0}},
                                                             {oneByTwo, 1},
                                                             {oneByTwo, 2, 1, 1},
                                                             {oneByTwo, 1, 0b100},
                                                             {oneByTwo, 1, 0b1000},
                                                             {oneByTwo, 1, 1, oneWordOfHoles, 1}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, applyDelta({}, delta));
    }
};

REGISTER_SUITE(GridEditTest);

}  // namespace mazestep

#include "grid_edit_test.moc"
