#include <algorithm>
#include <map>
#include <mazestep/compass.hpp>
#include <mazestep/output.hpp>
#include <mazestep/robot.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "judge/problem.hpp"
#include "judge/reshape.hpp"

namespace mazestep {

/// What the facts say of a maze, against the plain solvers.
class FeaturesTest : public QObject {
    Q_OBJECT

    static std::uint64_t valueOf(const std::vector<Feature>& features, const std::string& phrase) {
        for (const Feature& feature : features)
            if (feature.atLeast->with("N", std::string(1, feature.letter)).text() == phrase)
                return feature.value;
        throw std::out_of_range(phrase);
    }

    /// Whether 10 tilts drain the board if `allows` must accept each start of the sequence.
    static bool drainsPlainly(const Rows& rows, const std::function<bool(const std::string&)>& allows) {
        std::map<std::pair<plain::Balls, char>, std::string> level{{{plain::freeCells(rows), ' '}, ""}};
        for (int tilts = 0; tilts < 10; ++tilts)
            for (const auto& [key, sequence] : std::exchange(level, {}))
                for (const char tilt : {'L', 'R', 'U', 'D'}) {
                    if (!allows(sequence + tilt)) continue;
                    const plain::Balls after = plain::afterTilts(rows, key.first, {tilt});
                    if (after.empty()) return true;
                    level.emplace(std::pair(after, tilt), sequence + tilt);
                }
        return false;
    }

private slots:
    void surveyCasesAreLegalAndHaveTheSameFeatures() {
        for (const Kind kind : allKinds) {
            const Examiner& examiner = problemOf(kind).examiner;
            const Maze small = easyCasesOf(kind).front();
            Maze large = reframed(small, {0, 0}, {60, 60});
            large.moves = 1'000'000;
            Random random(3);
            for (int index = 0; index < 200; ++index) {
                const Maze maze = examiner.surveyCase(random, index % 2 == 0 ? small : large);
                QVERIFY(!brokenGuarantee(kind, maze));
                QCOMPARE(examiner.features(maze).size(), examiner.features(small).size());
            }
        }
    }

    void turningAndPaddingKeepTheWalk() {
        Random random(1);
        for (int index = 0; index < 200; ++index) {
            const Rows rows = randomRobotMaze(random, 2 + index % 5, 1 + index % 7);
            const plain::Walk walk = plain::walkOf(rows).value();
            const Maze moved = reframed(turned(mazeOf(rows), index % 4), {-1, -2}, {11, 12});
            QCOMPARE(plain::walkOf(rowsOf(moved)).value().tail, walk.tail);
            QCOMPARE(plain::walkOf(rowsOf(moved)).value().period(), walk.period());
            QCOMPARE(rowsOf(turned(turned(mazeOf(rows), 1), 3)), rows);
        }
        QCOMPARE(rowsOf(turned(mazeOf({"E.#", "..."}), 1)), (Rows{".S", "..", ".#"}));
    }

    void aRobotsFeaturesAreThoseOfItsPlainWalk() {
        Random random(2);
        for (int index = 0; index < 400; ++index) {
            const Rows rows = randomRobotMaze(random, 2 + index % 5, 1 + index % 7);
            const plain::Walk walk = plain::walkOf(rows).value();
            const std::uint64_t moves = 1 + random.below(30);
            const std::vector<Feature> features =
                problemOf(Kind::Robot).examiner.features(mazeOf(rows, moves));
            const RobotState start = parseRobotAnswer(walk.after(0)).value();
            int mostTurns = 0;
            int lowestRow = start.cell.row;
            bool facesTop = false;
            bool comesBack = false;
            for (std::uint64_t step = 1; step <= moves; ++step) {
                const RobotState from = parseRobotAnswer(walk.after(step - 1)).value();
                const RobotState to = parseRobotAnswer(walk.after(step)).value();
                mostTurns = std::max(mostTurns, turnsBetween(from.heading, to.heading));
                lowestRow = std::max(lowestRow, to.cell.row);
                facesTop |= from.cell.row == 0 && turnsBetween(from.heading, Heading::North) <
                                                      turnsBetween(from.heading, to.heading);
                comesBack |= to.cell == start.cell;
            }
            QCOMPARE(valueOf(features, "whose tail is at least N"), walk.tail);
            QCOMPARE(valueOf(features, "whose L reaches the first repeat of a state") == 1,
                     moves >= walk.states.size());
            QCOMPARE(valueOf(features, "where one move needs at least two turns") == 1, mostTurns >= 2);
            QCOMPARE(valueOf(features, "where the robot reaches row N"), lowestRow + 1U);
            QCOMPARE(valueOf(features, "where the robot faces the top edge") == 1, facesTop);
            QCOMPARE(valueOf(features, "where the robot comes back to its start cell") == 1, comesBack);
            QCOMPARE(valueOf(features, "where the robot ends facing W") == 1,
                     walk.after(moves).ends_with('W'));
        }
    }

    void aBoardsFeaturesAreThoseOfAPlainSearch() {
        const Examiner& examiner = problemOf(Kind::Tilt).examiner;
        Random random(4);
        std::map<std::string, int> held;
        for (int index = 0; index < 150; ++index) {
            const Maze maze = examiner.surveyCase(random, mazeOf({"###", "#.O", "###"}));
            const Rows rows = rowsOf(maze);
            const std::vector<Feature> features = examiner.features(maze);
            const bool isSolvable = drainsPlainly(rows, [](const std::string&) { return true; });
            const std::map<std::string, bool> expected{
                {"that have a solution", isSolvable},
                {"where every solution has the tilt D",
                 isSolvable &&
                     !drainsPlainly(rows, [](const std::string& tilts) { return tilts.back() != 'D'; })},
                {"where every solution starts with L",
                 isSolvable && !drainsPlainly(rows, [](const std::string& tilts) { return tilts != "L"; })},
                {"where every solution follows some tilt by its opposite",
                 isSolvable && !drainsPlainly(rows, std::not_fn(hasReversal))},
                {"whose hole is in the top row", rows.front().find('O') != std::string::npos},
                {"whose hole is in the left column", joined(rows).find("\nO") != std::string::npos}};
            for (const auto& [phrase, holds] : expected) {
                QVERIFY2((valueOf(features, phrase) == 1) == holds, (phrase + '\n' + joined(rows)).c_str());
                held[phrase] += holds ? 1 : 0;
            }
        }
        for (const auto& [phrase, count] : held) QVERIFY2(count > 0 && count < 150, phrase.c_str());
    }
};

REGISTER_SUITE(FeaturesTest);

}  // namespace mazestep

#include "features_test.moc"
