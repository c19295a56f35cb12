#include "judge/generate.hpp"

#include <mazestep/output.hpp>
#include <set>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "judge/robot/wall_flipper.hpp"
#include "judge/simplify.hpp"
#include "judge/tilt/small_boards.hpp"
#include "judge/validate.hpp"

namespace mazestep {

class GenerateTest : public QObject {
    Q_OBJECT

    static std::vector<Maze> ofShape(Kind kind, std::string_view shape, std::optional<Size> size = {}) {
        return generateCases({kind, 1, 8, size, std::string(shape)});
    }

    static std::size_t optimumOf(const Maze& board) {
        return plain::shortest(rowsOf(board)).value_or("").size();
    }

private slots:
    void aLargeRandomBoardIsNeverNearlySolid() {
        for (const Size size : {Size{30, 30}, Size{3, 200}, Size{11, 60}})
            for (const char* shape : {"random", "hole-left"})
                for (const Maze& board :
                     generateCases({.kind = Kind::Tilt, .count = 15, .size = size, .shape = shape}))
                    QVERIFY(2 * std::ssize(plain::freeCells(rowsOf(board))) >=
                            (size.height - 2) * (size.width - 2));
    }

    void theFlipperForetellsWhatAPlainWalkFinds() {
        Random random(26);
        for (int round = 0; round < 400; ++round) {
            const Size size = drawSize(random, 2, 9);
            Maze maze = mazeOf(randomRobotMaze(random, size.height, size.width));
            WallFlipper flipper(maze);
            for (int tries = 0; tries < 60; ++tries) {
                const int row = random.between(-1, size.height);
                const Cell cell{row, random.between(-1, size.width)};
                Maze changed = maze;
                changed.grid = maze.grid.with(std::array{cell},
                                              maze.grid.at(cell) == Tile::Wall ? Tile::Free : Tile::Wall);
                const auto walk = cell == maze.robot->cell ? std::nullopt : plain::walkOf(rowsOf(changed));
                const std::optional<Laps> laps = flipper.lapsIfFlipped(cell);
                QCOMPARE(laps.has_value(), walk.has_value());
                if (!walk) continue;
                QCOMPARE(std::pair(laps->tail, laps->period), std::pair(walk->tail, walk->period()));
                if (random.percent(50)) continue;
                flipper.flip(cell);
                maze = changed;
                QCOMPARE(flipper.maze(), maze);
                QCOMPARE(std::pair(flipper.laps().tail, flipper.laps().period),
                         std::pair(walk->tail, walk->period()));
                const std::uint64_t step = random.below(walk->states.size());
                const Cell reached = flipper.cellAt(step);
                QVERIFY(walk->after(step).starts_with(std::to_string(reached.row + 1) + ' ' +
                                                      std::to_string(reached.column + 1) + ' '));
            }
        }
    }

    void everyShapeIsJudgeLegalAndRepeats() {
        for (const Kind kind : {Kind::Robot, Kind::Tilt}) {
            for (const Shape& shape : shapesOf(kind)) {
                const std::vector<Maze> cases = ofShape(kind, shape.name);
                QCOMPARE(validateFile(fileText(kind, cases)).cases, 8U);
                QCOMPARE(ofShape(kind, shape.name), cases);
            }
            QVERIFY(generateCases({kind, 1, 4}) != generateCases({kind, 2, 4}));
        }
    }

    void listsEverySmallBoardOnce() {
        const std::vector<Maze> boards = everySmallBoard({});
        // The connected sets of inner cells, times their edges on the border; counted by a separate flood
        // fill.
        QCOMPARE(validateFile(fileText(Kind::Tilt, boards)).cases, 116'960U);
        std::set<std::string> distinct;
        for (const Maze& board : boards) distinct.insert(joined(rowsOf(board)));
        QCOMPARE(distinct.size(), boards.size());
    }

    void keepsTheSizeAskedFor() {
        for (const Kind kind : {Kind::Robot, Kind::Tilt})
            for (const Size size : {Size{3, 3}, {4, 9}, {10, 10}, {12, 130}})
                for (const Maze& maze : ofShape(kind, "", size))
                    QCOMPARE(QSize(maze.grid.height(), maze.grid.width()), QSize(size.height, size.width));
    }

    void stressCasesAndTheirSimplificationsAreLegal() {
        for (const Kind kind : {Kind::Robot, Kind::Tilt}) {
            for (std::uint64_t index = 0; index < 60; ++index) {
                const std::vector<Maze> cases{stressCase(kind, 5, index), smallCase(kind, 5, index, 7)};
                QCOMPARE(validateFile(fileText(kind, cases)).cases, 2U);
                const std::vector<Maze> simpler = simplerMazes(kind, cases[1]);
                QCOMPARE(validateFile(fileText(kind, simpler)).cases, simpler.size());
                for (const Maze& maze : simpler)
                    QVERIFY(complexityOf(kind, maze) < complexityOf(kind, cases[1]));
            }
        }
    }

    void tiltShapesAreWhatTheySay() {
        for (const Maze& board : ofShape(Kind::Tilt, "exactly-10")) QCOMPARE(optimumOf(board), 10U);
        for (const Maze& board : ofShape(Kind::Tilt, "exactly-11")) QCOMPARE(optimumOf(board), 11U);
        for (const Maze& board : ofShape(Kind::Tilt, "impossible")) QVERIFY(!plain::shortest(rowsOf(board)));
        for (const Maze& board : ofShape(Kind::Tilt, "reversal"))
            VERIFY_CONTAINS(QString::fromStdString(plain::shortest(rowsOf(board)).value()),
                            QRegularExpression("LR|RL|UD|DU"));
    }

    void robotShapesAreWhatTheySay() {
        const auto walkOf = [](const Maze& maze) { return plain::walkOf(rowsOf(maze)).value(); };
        for (const Maze& maze : ofShape(Kind::Robot, "long-tail", Size{100, 100}))
            QVERIFY(walkOf(maze).tail > 2000);
        for (const Maze& maze : ofShape(Kind::Robot, "long-cycle", Size{100, 100}))
            QVERIFY(walkOf(maze).period() > 12'000);  // more states than cells
        for (const Maze& maze : ofShape(Kind::Robot, "long-cycle", Size{99, 100}))
            QVERIFY(walkOf(maze).period() > 2000);
    }

    void boardsOfAGivenLength() {
        for (const std::uint64_t length : {1, 2, 7, 16})
            for (const Maze& board : generateCases({.kind = Kind::Tilt, .count = 3, .length = length}))
                QCOMPARE(optimumOf(board), length);
    }

    void refusesWhatCannotBeMade() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ofShape(Kind::Tilt, "exactly-11", Size{3, 3}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ofShape(Kind::Tilt, "spiral"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ofShape(Kind::Robot, "", Size{1, 1}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 generateCases({.kind = Kind::Tilt, .size = Size{3, 3}, .length = 50}));
    }

    void anErrorCanBeTranslated() {
        try {
            generateCases({.kind = Kind::Tilt, .size = Size{3, 4}, .length = 50});
            QFAIL("generated");
        } catch (const GenerateError& error) {
            QCOMPARE(error.message().pattern, "no %1x%2 board needs %3 tilts");
            QCOMPARE(error.message().text(), "no 3x4 board needs 50 tilts");
        }
    }

    void aStopEndsEveryKindOfSearch() {
        std::stop_source source;
        source.request_stop();
        for (GenerateOptions options : {GenerateOptions{.kind = Kind::Robot},
                                        {.kind = Kind::Tilt, .size = Size{3, 3}, .shape = "exactly-11"},
                                        {.kind = Kind::Tilt, .length = 500}}) {
            options.stop = source.get_token();
            QVERIFY(generateCases(options).empty());
        }
    }

    /// SplitMix64 applied three times to 0, worked out with big integers.
    void theGeneratorIsTheSameEverywhere() { QCOMPARE(Random(0).next(), 0x238275BC38FCBE91U); }
};

REGISTER_SUITE(GenerateTest);

}  // namespace mazestep

#include "generate_test.moc"
