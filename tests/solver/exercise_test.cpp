#include <QRegularExpression>
#include <mazestep/output.hpp>
#include <set>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "judge/generate.hpp"
#include "judge/problem.hpp"
#include "judge/validate.hpp"

namespace mazestep {

/// generate --level, measured by the plain solvers.
class ExerciseTest : public QObject {
    Q_OBJECT

    static std::vector<Maze> exercises(Kind kind, Level level, std::optional<Size> size = {}) {
        return generateCases({.kind = kind, .seed = 7, .count = 40, .size = size, .level = level});
    }

    static std::string cellOf(const std::string& state) { return state.substr(0, state.size() - 2); }

private slots:
    void theyAreLegalDifferentAndRepeatable() {
        for (const Kind kind : allKinds) {
            for (const Level level : allLevels) {
                const std::vector<Maze> cases = exercises(kind, level);
                QCOMPARE(validateFile(fileText(kind, cases)).cases, 40U);
                std::set<Rows> walls;
                for (const Maze& maze : cases) QVERIFY(walls.insert(rowsOf({maze.grid})).second);
                QCOMPARE(generateCase({.kind = kind, .seed = 7, .level = level}, 5), cases[5]);
            }
        }
    }

    void anEasyRobotMazeCanBeWalkedWithAPencil() {
        for (const std::optional<Size> size : {std::optional<Size>(), {{3, 3}}, {{30, 30}}}) {
            for (const Maze& maze : exercises(Kind::Robot, Level::Easy, size)) {
                QVERIFY(plain::walkOf(rowsOf(maze))->states.size() <= 30);
                QVERIFY(maze.moves > 30 && maze.moves < 1000);
            }
        }
    }

    void onlyAHardRobotMazeHasTheTrap() {
        for (const Level level : {Level::Medium, Level::Hard}) {
            for (const Maze& maze : exercises(Kind::Robot, level)) {
                const plain::Walk walk = plain::walkOf(rowsOf(maze)).value();
                QVERIFY(walk.tail > 0);
                const std::string& endOfTail = walk.states[walk.tail - 1];
                QVERIFY(cellOf(walk.states.back()) == cellOf(endOfTail) && walk.states.back() != endOfTail);
                QCOMPARE(walk.after(maze.moves) == walk.states.back(), level == Level::Hard);
                QVERIFY(level == Level::Hard ? maze.moves > std::uint64_t{1} << 53
                                             : maze.moves >= 10'000 && maze.moves < 1'000'000);
            }
        }
    }

    void aBoardNeedsTheTiltsOfItsLevel() {
        const auto traitsOf = [](Level level, std::optional<Size> size = {}) {
            std::set<QString> traits;
            for (const Maze& maze : exercises(Kind::Tilt, level, size)) {
                const QString best = plain::shortest(rowsOf(maze)).value_or("XHAE").c_str();
                const bool reverses =
                    level == Level::Hard && best.contains(QRegularExpression("LR|RL|UD|DU"));
                traits.insert(best == "XHAE"                  ? best
                              : reverses && best.size() <= 10 ? "reversal"
                                                              : QString::number(best.size()));
            }
            return QStringList(traits.begin(), traits.end()).join(' ');
        };
        QCOMPARE(traitsOf(Level::Easy), "2 3 4");
        QCOMPARE(traitsOf(Level::Easy, Size{10, 10}), "2 3 4");
        QCOMPARE(traitsOf(Level::Medium), "5 6 7");
        QCOMPARE(traitsOf(Level::Hard), "10 8 9 XHAE reversal");
    }

    void whatCannotBeMadeIsRefused() {
        QVERIFY_THROWS_EXCEPTION(GenerateError, exercises(Kind::Robot, Level::Easy, Size{1, 2}));
        QVERIFY_THROWS_EXCEPTION(GenerateError, exercises(Kind::Tilt, Level::Medium, Size{3, 4}));
        QVERIFY_THROWS_EXCEPTION(GenerateError, generateCases({.shape = "random", .level = Level::Easy}));
        QVERIFY_THROWS_EXCEPTION(GenerateError, generateCases({.count = 1001, .level = Level::Easy}));
    }
};

REGISTER_SUITE(ExerciseTest);

}  // namespace mazestep

#include "exercise_test.moc"
