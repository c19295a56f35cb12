#include <mazestep/tilt.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "mazestep/replay.hpp"
#include "tilt/long_replay.hpp"
#include "tilt_shapes.hpp"

namespace mazestep {

class TiltRulesTest : public QObject {
    Q_OBJECT

    static std::vector<Cell> cellsOf(const plain::Balls& balls) {
        std::vector<Cell> cells;
        for (const plain::Place ball : balls) cells.push_back({ball.row, ball.column});
        return cells;
    }

    static void forRandomBoards(
        const std::function<void(const Rows&, const Grid&, const std::string&)>& check) {
        Random random(1);
        for (int round = 0; round < 200 && !QTest::currentTestFailed(); ++round) {
            const int height = random.between(1, 12);
            const Rows rows = randomBoard(random, height, random.between(1, round % 8 == 0 ? 140 : 12));
            check(rows, mazeOf(rows).grid, randomTilts(random, random.between(0, 14)));
        }
    }

private slots:
    void ballsRoll() {
        forRandomBoards([](const Rows& rows, const Grid& board, const std::string& tilts) {
            QCOMPARE(startCells(board), cellsOf(plain::freeCells(rows)));
            const plain::Balls balls = plain::afterTilts(rows, plain::freeCells(rows), tilts);
            QCOMPARE(ballsAfter(board, startCells(board), tilts), cellsOf(balls));
            for (const char tilt : {'L', 'R', 'U', 'D'}) {
                std::vector<Cell> ends;
                for (const plain::Place ball : balls)
                    ends.push_back(cellsOf({plain::roll(rows, ball, tilt)})[0]);
                QCOMPARE(rollBalls(board, cellsOf(balls), tilt), ends);
            }
        });
    }

    void undrainedStartsAreThoseWhoseBallIsLeft() {
        forRandomBoards([](const Rows& rows, const Grid& board, const std::string& tilts) {
            plain::Balls expected = plain::freeCells(rows);
            std::erase_if(expected,
                          [&](plain::Place ball) { return plain::afterTilts(rows, {ball}, tilts).empty(); });
            QCOMPARE(undrainedStarts(board, tilts), cellsOf(expected));
        });
    }

    void undrainedStartsOfALongSequence() {
        Random random(3);
        for (int round = 0; round < 12; ++round) {
            const Rows rows = round % 3 == 0   ? snakeBoard(301, random.between(0, 300))
                              : round % 3 == 1 ? staircaseBoard(random, 150)
                                               : randomBoard(random, 24, 24);
            // Idle tilts come first, so that many balls are left for the rest to drop.
            std::string tilts(random.between(90, 110), 'L');
            while (tilts.size() < 300) tilts += random.between(0, 3) == 0 ? randomTilts(random, 3) : "RDLD";
            plain::Balls expected = plain::freeCells(rows);
            std::erase_if(expected,
                          [&](plain::Place ball) { return plain::afterTilts(rows, {ball}, tilts).empty(); });
            QCOMPARE(undrainedStarts(mazeOf(rows).grid, tilts), cellsOf(expected));
        }
    }

    void stuckCellsNeverDrain() {
        forRandomBoards([](const Rows& rows, const Grid& board, const std::string&) {
            QCOMPARE(stuckCells(board), cellsOf(plain::stuckCells(rows)));
        });
    }

    void aReplayReachesEveryStep() {
        Random random(2);
        for (int round = 0; round < 10; ++round) {
            const int side = round == 0 ? 200 : 40;  // the larger has steps that are kept whole
            const Rows rows = randomBoard(random, side, side);
            const std::string tilts = randomTilts(random, 6000 / side);
            const Grid board = mazeOf(rows).grid;
            const TiltReplay replay(board, startCells(board), tilts);
            plain::Balls balls = plain::freeCells(rows);
            for (std::size_t step = 1; step <= tilts.size(); ++step) {
                const TiltStep moved = *replay.stepAt(step);
                QCOMPARE(moved.from, cellsOf(balls));
                QCOMPARE(moved.to, rollBalls(board, moved.from, tilts[step - 1]));
                balls = plain::afterTilts(rows, balls, {tilts[step - 1]});
                QCOMPARE(moved.left, cellsOf(balls));
            }
        }
    }

    void aLongReplayInCorridorsIsExact() {
        Random random(3);
        for (const Rows& rows : {snakeBoard(700, 350), snakeBoard(300, 0), staircaseBoard(random, 300),
                                 labyrinthBoard(random, 41)}) {
            const Grid board = mazeOf(rows).grid;
            // Tilts that go round keep the balls of a corridor apart.
            std::string tilts;
            while (tilts.size() < 900) tilts += random.percent(90) ? "LURU" : randomTilts(random, 4);
            const TiltReplay replay(board, startCells(board), tilts);
            const LongReplay inBits(board);
            plain::Balls balls = plain::freeCells(rows);
            for (std::size_t step = 1; step <= tilts.size(); ++step) {
                balls = plain::afterTilts(rows, balls, {tilts[step - 1]});
                QCOMPARE(replay.stepAt(step)->left, cellsOf(balls));
                if (step > 8 && step % 37 != 0) continue;
                const std::string played = tilts.substr(0, step);
                QCOMPARE(ballsAfter(board, startCells(board), played), cellsOf(balls));
                QCOMPARE(inBits.ballsAfter(startCells(board), played), cellsOf(balls));
            }
        }
    }

    void refusesOtherLetters() {
        const Grid board = mazeOf({"O."}).grid;
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ballsAfter(board, {}, "LX"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, solveTilt(board, {.played = "l"}));
    }
};

REGISTER_SUITE(TiltRulesTest);

}  // namespace mazestep

#include "tilt_rules_test.moc"
