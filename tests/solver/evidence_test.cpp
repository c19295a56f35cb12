#include <QRegularExpression>
#include <map>
#include <mazestep/compass.hpp>
#include <mazestep/output.hpp>
#include <mazestep/robot.hpp>

#include "harness/mazes.hpp"
#include "harness/model_program.hpp"
#include "harness/suite.hpp"

namespace mazestep {

/// The facts, and the diagnoses that they must hold back.
class EvidenceTest : public QObject {
    Q_OBJECT

    using Test = std::function<bool(const Maze&)>;

    static std::string stateAt(const Maze& maze, std::uint64_t step) {
        return answerText(endState({maze.grid, maze.robot, step}));
    }

    static ModelProgram::Answer lostWhere(const Test& isWrong) {
        return
            [isWrong](const Maze& maze, const std::string& right) { return isWrong(maze) ? "0 0 N" : right; };
    }

    static std::size_t hashOf(const Maze& maze, std::uint64_t salt) {
        std::uint64_t hash = maze.moves;
        for (const char letter : joined(rowsOf(maze))) hash = Random(hash, letter + salt).next();
        return hash;
    }

    static QString factsIn(const TestResult& result) { return QString::fromStdString(factsOf(result)); }

    static std::string nameIn(const TestResult& result) {
        return result.evidence.diagnosis ? std::string(result.evidence.diagnosis->name) : "";
    }

private slots:
    void namesTheFeatureThatSeparatesTheFailures() {
        const std::vector<std::pair<const char*, Test>> mistakes{
            {"that are wider than high,",
             [](const Maze& maze) { return maze.grid.width() > maze.grid.height(); }},
            {"where the robot starts facing S,",
             [](const Maze& maze) { return maze.robot->heading == Heading::South; }},
            {"whose period is at least 10,", [](const Maze& maze) { return RobotWalk(maze).period() >= 10; }},
            {"whose L is at least 1048576,", [](const Maze& maze) { return maze.moves >= 1 << 20; }},
            {"that are higher than wide and whose L is odd,",
             [](const Maze& maze) { return maze.grid.height() > maze.grid.width() && maze.moves % 2 == 1; }}};
        for (const auto& [clause, isWrong] : mistakes) {
            const TestResult result = ModelProgram(Kind::Robot, lostWhere(isWrong)).stress();
            const QString pattern =
                QString("^Wrong on (\\d+) of \\1 mazes %1 and on none of the other \\d+\\.\n").arg(clause);
            VERIFY_CONTAINS(factsIn(result), QRegularExpression(pattern));
            VERIFY_CONTAINS(factsIn(result), "it puts the robot outside the maze");
            QCOMPARE(nameIn(result), "");
            QCOMPARE(result.evidence.nextStep.value().listing, "step row column heading\n");
        }
    }

    void findsNoFeatureInFailuresByChance() {
        for (std::uint64_t salt = 0; salt < 12; ++salt) {
            const auto isWrong = [salt](const Maze& maze) {
                return hashOf(maze, salt) % (3 + 4 * salt) == 0;
            };
            const TestResult result = ModelProgram(Kind::Robot, lostWhere(isWrong)).stress(salt);
            VERIFY_CONTAINS(factsIn(result), "mazes that were tried");
            QCOMPARE(nameIn(result), "");
        }
    }

    void dropsAFeatureThatFreshMazesDoNotBearOut() {
        // It knows the survey's first mazes, and is wrong on the wide ones among those alone.
        std::set<std::string> first;
        const auto isWrong = [&](const Maze& maze) {
            const std::string text = fileText(Kind::Robot, std::span(&maze, 1));
            if (first.size() < 300) first.insert(text);
            return maze.grid.width() > maze.grid.height() && first.contains(text);
        };
        ModelProgram program(Kind::Robot, lostWhere(isWrong));
        const ProgramRunner runner = [&](const std::string& input, const RunLimits&) {
            return program.run(input);
        };
        Tester tester(Kind::Robot, runner, program.options);
        const TestResult result = examineRun(tester, tester.run(mazeOf({"E.."}, 1), 1), false);
        VERIFY_CONTAINS(factsIn(result), "mazes that were tried");
    }

    void tellsWhetherTheFailuresDependOnADirection() {
        const auto facesSouth = [](const Maze& maze) { return maze.robot->heading == Heading::South; };
        const auto hasTail = [](const Maze& maze) { return RobotWalk(maze).tail() > 2; };
        VERIFY_CONTAINS(factsIn(ModelProgram(Kind::Robot, lostWhere(facesSouth)).stress()),
                        "Of 20 failing mazes, it answers 20 right");
        QVERIFY(!factsIn(ModelProgram(Kind::Robot, lostWhere(hasTail)).stress()).contains("turned"));
    }

    void drawsNoConclusionIfTheOutputDoesNotRepeat() {
        Random random(1);
        const TestResult result = ModelProgram(Kind::Robot, [&](const Maze& maze, const std::string& right) {
                                      return random.percent(50) ? stateAt(maze, maze.moves + 1) : right;
                                  }).stress();
        QCOMPARE(result.evidence.facts.size(), 1U);
        VERIFY_CONTAINS(factsIn(result), "It does not repeat");
        QCOMPARE(nameIn(result), "");
    }

    void tellsEachRobotMistakeFromItsLookalike() {
        const auto withBitsBelow = [](int bit) {
            return [bit](const Maze& maze, const std::string&) {
                return stateAt(maze, maze.moves % (1ULL << bit));
            };
        };
        const auto lateAfterFirstLap = [](const Test& where) {
            return [where](const Maze& maze, const std::string& right) {
                const RobotWalk walk(maze);
                return maze.moves >= walk.tail() + walk.period() && where(maze)
                           ? stateAt(maze, maze.moves + maze.moves / 3)
                           : right;
            };
        };
        const std::vector<std::tuple<const char*, const char*, ModelProgram::Answer>> mistakes{
            {"large_moves", "L modulo 2^32", withBitsBelow(32)},
            {"", "L modulo 2^30", withBitsBelow(30)},
            {"", "L modulo 2^56", withBitsBelow(56)},
            {"large_moves", "whose L is at least",
             [](const Maze& maze, const std::string&) {
                 return stateAt(maze, static_cast<std::uint64_t>(static_cast<double>(maze.moves)));
             }},
            {"cycle_arithmetic", "first repeat", lateAfterFirstLap([](const Maze&) { return true; })},
            {"", "wider than high",
             lateAfterFirstLap([](const Maze& maze) { return maze.grid.width() > maze.grid.height(); })},
            {"", "at which the cycle begins",
             [](const Maze& maze, const std::string& right) {
                 const RobotWalk walk(maze);
                 return maze.moves > walk.tail() + walk.period() ? stateAt(maze, walk.tail()) : right;
             }},
            {"heading", "heading of another move",
             [](const Maze& maze, std::string right) {
                 return right.back() = stateAt(maze, maze.moves + 1).back(), right;
             }},
            {"", "the heading S in place of E",
             [](const Maze&, std::string right) {
                 return right.back() =
                            std::map<char, char>{
                                {'N', 'N'}, {'E', 'S'}, {'S', 'E'}, {'W', 'W'}}[right.back()],
                        right;
             }},
            {"", "extra text on 1 line: 'far'",
             [](const Maze& maze, const std::string& right) {
                 return maze.moves > 5 ? "far\n" + right : right;
             }},
            {"fails_on_everything", "extra text on 1 line: 'Case:'",
             [](const Maze&, const std::string& right) { return "Case: " + right; }},
            {"", "No answer has the right form",
             [](const Maze&, const std::string& right) { return '(' + right + ')'; }}};
        for (const auto& [name, fact, answer] : mistakes) {
            const TestResult result = ModelProgram(Kind::Robot, answer).stress();
            VERIFY_CONTAINS(factsIn(result), fact);
            QVERIFY2(nameIn(result) == name, (factsOf(result) + nameIn(result)).c_str());
            QCOMPARE(result.evidence.nextStep.has_value(), *name == 0);
        }
    }

    void tellsEachTiltMistakeFromItsLookalike() {
        const std::vector<std::tuple<const char*, const char*, ModelProgram::Answer>> mistakes{
            {"depth_limit", "from 8 to 10 tilts",
             [](const Maze&, const std::string& right) { return right.size() > 7 ? "XHAE" : right; }},
            {"", "more than 10 tilts",
             [](const Maze&, const std::string& right) { return right == "XHAE" ? right : right + 'L'; }},
            {"", "ends as soon as one ball",
             [](const Maze&, const std::string& right) {
                 return right == "XHAE" ? right : right.substr(right.size() - 1);
             }},
            {"", "has the letter U",
             [](const Maze&, const std::string& right) {
                 return right.find('U') != std::string::npos ? "XHAE" : right;
             }},
            {"", "such as 'NO'",
             [](const Maze&, const std::string& right) { return right == "XHAE" ? "NO" : right; }}};
        for (const auto& [name, fact, answer] : mistakes) {
            ModelProgram program(Kind::Tilt, answer);
            const ProgramRunner runner = [&](const std::string& input, const RunLimits&) {
                return program.run(input);
            };
            Tester tester(Kind::Tilt, runner, program.options);
            std::vector<Maze> cases = builtInTest(Kind::Tilt, 3).cases;
            for (const std::size_t test : {4, 5})
                cases.push_back(builtInTest(Kind::Tilt, test).cases.front());
            const TestResult result = examineRun(tester, tester.run(cases, 1), false);
            VERIFY_CONTAINS(factsIn(result), fact);
            QVERIFY2(nameIn(result) == name, (factsOf(result) + nameIn(result)).c_str());
        }
    }

    void theNextStepForABoardIsTheReplayOfWhatWasMissed() {
        ModelProgram program(
            Kind::Tilt, [](const Maze&, const std::string& right) { return right == "LU" ? "RU" : right; });
        const ProgramRunner runner = [&](const std::string& input, const RunLimits&) {
            return program.run(input);
        };
        Tester tester(Kind::Tilt, runner, program.options);
        const TestResult result = examineRun(tester, tester.run(readMazes(smallBoard).cases, 1), false);
        VERIFY_CONTAINS(factsIn(result), "RU leaves the ball from these starts, 4 of 4: 2,2 2,3 3,2 3,3.");
        QCOMPARE(result.evidence.nextStep.value().listing, "0 - 4 2,2 2,3 3,2 3,3\n1 L 2 2,2 3,2\n2 U 0\n");
    }

    void aSanitizersFindingHoldsBackADiagnosisUnlessRightAnswersHaveItToo() {
        for (const bool recurs : {false, true}) {
            ModelProgram program(Kind::Robot, [](const Maze& maze, const std::string&) {
                return stateAt(maze, maze.moves + (maze.moves > 20 ? 1 : 0));
            });
            program.options.tools.inspect = [recurs](const std::string&, const ProgramRun&) {
                return Inspection{.facts = {{Message{"Line 7."}}},
                                  .fault = Inspection::Fault::Other,
                                  .isUndefined = true,
                                  .recursOn = [recurs](const std::string&) { return recurs; }};
            };
            const TestResult result = program.stress();
            QVERIFY(factsIn(result).startsWith("Line 7.\n"));
            QCOMPARE(nameIn(result), recurs ? "off_by_one" : "");
        }
    }

    void theVerdictComesFirstAndAStopLeavesNoConclusion() {
        std::stop_source stop;
        ModelProgram program(
            Kind::Robot, [](const Maze& maze, const std::string&) { return stateAt(maze, maze.moves + 1); });
        std::optional<Verdict> early;
        int diagnosingRuns = 0;
        program.options.check.stop = stop.get_token();
        program.options.onVerdict = [&](Verdict verdict) { early = verdict; };
        program.options.onProgress = [&](const TestProgress& progress) {
            QCOMPARE(early.has_value(), progress.phase != TestProgress::Phase::Searching);
            if (progress.phase == TestProgress::Phase::Diagnosing && ++diagnosingRuns == 4)
                stop.request_stop();
        };
        const TestResult result = program.stress();
        QCOMPARE(result.failure.value().verdict, early.value());
        QVERIFY(stop.stop_requested() && result.evidence.facts.empty() && !result.evidence.diagnosis);
    }
};

REGISTER_SUITE(EvidenceTest);

}  // namespace mazestep

#include "evidence_test.moc"
