#include <mazestep/output.hpp>
#include <mazestep/robot.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {

class RobotTest : public QObject {
    Q_OBJECT

    static void compareWithReference(const Rows& rows, std::uint64_t stride = 1) {
        const std::optional<plain::Walk> expected = plain::walkOf(rows);
        QVERIFY2(canWalk(mazeOf(rows)) == expected.has_value(), joined(rows).c_str());
        if (!expected) return;
        const RobotWalk walk(mazeOf(rows));
        QVERIFY2(walk.tail() == expected->tail && walk.period() == expected->period(), joined(rows).c_str());
        std::vector<std::uint64_t> steps{1ULL << 31, 1ULL << 32, 1'000'000'000'000'000'000ULL, ~0ULL};
        for (std::uint64_t step = 0; step < 2 * expected->states.size() + 3; step += stride)
            steps.push_back(step);
        Maze maze = mazeOf(rows);
        for (const std::uint64_t step : steps) {
            maze.moves = step;
            QCOMPARE(answerText(walk.stateAt(step)), expected->after(step));
            QCOMPARE(answerText(endState(maze)), expected->after(step));
        }
    }

    static Rows turnedClockwise(const Rows& rows) {
        Rows turned(rows[0].size());
        for (std::size_t column = 0; column < turned.size(); ++column)
            for (std::size_t row = rows.size(); row-- > 0;)
                turned[column] += ".#ESWN"[std::string_view(".#NESW").find(rows[row][column])];
        return turned;
    }

private slots:
    void everyTinyMaze() {
        for (const auto& [height, width] : {std::pair(1, 1), {1, 5}, {5, 1}, {2, 4}, {3, 3}}) {
            forEachGrid(height, width, ".#", [](Rows rows) {
                for (const plain::Place place : plain::freeCells(rows)) {
                    for (const char cell : {'N', 'E', 'S', 'W', '.'}) {
                        rows[place.row][place.column] = cell;
                        if (cell != '.' && !QTest::currentTestFailed()) compareWithReference(rows);
                    }
                }
            });
        }
    }

    void widthsAroundAWord() {
        Random random(1);
        for (const int width : {2, 7, 62, 63, 64, 65, 127, 128, 129, 200})
            for (int round = 0; round < 30; ++round)
                compareWithReference(randomRobotMaze(random, random.between(1, 40), width));
    }

    void walksPastManyCheckpoints() {
        std::string corridor(30'000, '.');
        corridor[11'111] = 'W';
        compareWithReference({corridor}, 997);
        compareWithReference(turnedClockwise({corridor}), 997);

        // Each wall turns the robot one ring further in, so the tail is most of the maze.
        constexpr int side = 240;
        Rows spiral(side, std::string(side, '.'));
        for (int ring = 0; ring < side / 2 - 4; ring += 2) {
            spiral[ring][side - 1 - ring] = spiral[side - 1 - ring][side - 2 - ring] = '#';
            spiral[side - 2 - ring][ring] = spiral[ring + 1][ring + 1] = '#';
        }
        spiral[0][0] = 'E';
        QVERIFY(RobotWalk(mazeOf(spiral)).tail() > 20'000);
        compareWithReference(spiral, 97);
    }

    void legsSpellOutTheWalk() {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const Rows rows = randomRobotMaze(random, 9, 12);
            const plain::Walk expected = plain::walkOf(rows).value();
            const std::uint64_t from = random.next() >> random.between(1, 63);
            std::uint64_t step = from;
            RobotWalk(mazeOf(rows)).forEachLeg(from, 70, [&](const Leg& leg) {
                for (int move = 1; move <= leg.moves; ++move)
                    QCOMPARE(answerText(RobotState{ahead(leg.from, leg.heading, move), leg.heading}),
                             expected.after(++step));
            });
            QCOMPARE(step, from + 70);
        }
    }

    void findsTheFirstStepInAState() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            const Rows rows = randomRobotMaze(random, 4, 5);
            const std::vector<std::string> states = plain::walkOf(rows).value().states;
            const RobotWalk walk(mazeOf(rows));
            for (int index = 0; index < 4 * 20; ++index) {
                const RobotState state{{index / 20, index / 4 % 5}, allHeadings[index % 4]};
                const std::uint64_t first = std::ranges::find(states, answerText(state)) - states.begin();
                QCOMPARE(firstStepIn(walk, state).value_or(states.size()), first);
            }
        }
    }

    void rotatingTheMazeRotatesTheAnswer() {
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            const int height = random.between(1, 90);
            const Rows rows = randomRobotMaze(random, height, random.between(2, 90));
            const std::uint64_t moves = random.next();
            const RobotState end = RobotWalk(mazeOf(rows)).stateAt(moves);
            const RobotState turned{{end.cell.column, height - 1 - end.cell.row}, turnedRight(end.heading)};
            QCOMPARE(answerText(RobotWalk(mazeOf(turnedClockwise(rows))).stateAt(moves)), answerText(turned));
        }
    }

    void refusesARobotThatCannotMove() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, RobotWalk(mazeOf({"N#"})));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, RobotWalk(mazeOf({".."})));
    }
};

REGISTER_SUITE(RobotTest);

}  // namespace mazestep

#include "robot_test.moc"
