#include <mazestep/input.hpp>
#include <mazestep/output.hpp>

#include "cli/json_report.hpp"
#include "harness/files.hpp"
#include "harness/mazes.hpp"
#include "harness/metered_solution.hpp"
#include "harness/suite.hpp"
#include "judge/problem.hpp"
#include "judge/validate.hpp"

namespace mazestep {

class DiagnosisTest : public QObject {
    Q_OBJECT

    static QString diagnosisOf(const TestResult& result) {
        return result.evidence.diagnosis
                   ? QString::fromStdString(std::string(result.evidence.diagnosis->name))
                   : QString();
    }

private slots:
    void eachMistakeIsShrunkAndGetsItsOwnDiagnosisOrNone_data() {
        QTest::addColumn<QString>("diagnosis");
        QTest::addColumn<int>("verdict");
        QTest::addColumn<int>("cases");
        QTest::addColumn<int>("longestSide");
        const auto row = [](const char* name, const char* diagnosis, Verdict verdict = Verdict::WrongAnswer,
                            int cases = 1, int longestSide = 6) {
            QTest::newRow(name) << diagnosis << static_cast<int>(verdict) << cases << longestSide;
        };
        row("robot_entry_heading", "heading");
        row("robot_turns_count", "turns_as_moves");
        row("robot_one_turn", "single_turn");
        row("robot_cell_cycle", "cycle_by_cell");
        row("robot_narrow_moves", "large_moves");
        row("robot_kept_state", "state_between_cases", Verdict::WrongAnswer, 2);
        row("robot_late_remainder", "off_by_one");
        row("robot_no_tail", "cycle_arithmetic");
        row("robot_deep_recursion", "stack_overflow", Verdict::Crash);
        row("robot_every_move", "large_moves", Verdict::TimeOut);
        row("robot_fifth_case_hangs", "state_between_cases", Verdict::TimeOut, 5);
        row("robot_one_line", "", Verdict::WrongLayout, 2);
        row("tilt_no_reversal", "needs_reversal");
        row("tilt_limit_nine", "depth_limit");
        row("tilt_limit_eleven", "depth_limit");
        row("tilt_first_ball", "stops_at_first_ball");
        row("tilt_backward", "reversed_sequence");
        row("tilt_tilt_cut_short", "");
        // No judge-legal board up to 6x6 shows this one.
        row("tilt_rolls_over", "ball_leaves_hole", Verdict::WrongAnswer, 1, 10);
    }
    void eachMistakeIsShrunkAndGetsItsOwnDiagnosisOrNone() {
        QFETCH(const QString, diagnosis);
        QFETCH(const int, verdict);
        QFETCH(const int, cases);
        QFETCH(const int, longestSide);
        const QString name = QTest::currentDataTag();
        const TestResult result = MeteredSolution(name).stress({.seed = 2});
        QVERIFY(name.toStdString().starts_with(problemOf(result.kind.value()).name));
        const JudgedRun& failure = result.failure.value();
        const std::string input = fileText(*result.kind, failure.cases);
        QCOMPARE(static_cast<int>(failure.verdict), verdict);
        QCOMPARE(diagnosisOf(result), diagnosis);
        QCOMPARE(static_cast<int>(validateFile(input).cases), cases);
        for (const Maze& maze : failure.cases)
            QVERIFY2(std::max(maze.grid.height(), maze.grid.width()) <= longestSide, input.c_str());
    }

    void prefersABoardWithAShortOptimum() {
        const TestResult result = MeteredSolution("tilt_tilt_cut_short").stress({.seed = 1});
        QVERIFY(plain::shortest(rowsOf(result.failure.value().cases.at(0))).value().size() <= 3);
    }

    void noticesASolutionOfTheOtherProblem() {
        for (const auto& [name, kind] : {std::pair("tilt_right", Kind::Robot), {"robot_right", Kind::Tilt}}) {
            const TestResult result = MeteredSolution(name).stress({.kind = kind});
            QVERIFY(result.failsOnEverything);
            VERIFY_CONTAINS(QString::fromStdString(result.evidence.diagnosis.value().text.text()),
                            "the other problem");
        }
    }

    void blamesNoMazeIfEverythingFails_data() {
        QTest::addColumn<QStringList>("arguments");
        const auto row = [](const char* advice, const QStringList& arguments) {
            QTest::newRow(advice) << arguments;
        };
        row("Check its path", {"--", programPath("mazestep-cli"), "solve", "no-such-file"});
        row("no leftover freopen", {"--", programPath("mazestep-cli"), "--version"});
        row("No shell reads the command", {"--", programPath("mazestep-cli"), "solve", "<", "input.txt"});
    }
    void blamesNoMazeIfEverythingFails() {
        QFETCH(const QStringList, arguments);
        const Scratch scratch;
        const JsonReport found(QStringList{"stress", "-o", scratch.filePath("saved")} + arguments);
        QCOMPARE(found.run.code, 1);
        QCOMPARE(found.diagnoses(), "fails_on_everything");
        QVERIFY(found.object["input"].isNull());
        QCOMPARE(scratch.names(), QStringList());
        VERIFY_CONTAINS(found.text("advice") + found.text("caution"), QTest::currentDataTag());
    }

    void testsOneFileAndShrinksItOnlyIfAsked() {
        const QByteArray mazes =
            runCli({"generate", "--kind", "robot", "--seed", "3", "--count", "20", "--shape", "word-edge"})
                .output.remove('\r')
                .toUtf8();
        const JsonReport right({"test", "-", "--", solutionPath("robot_right")},
                               QByteArray(mazes).replace("\n", "\r\n"));
        QCOMPARE(right.run.code, 0);
        QCOMPARE(right.text("verdict"), "accepted");
        QCOMPARE(right.object["cases"].toInt(), 20);
        QVERIFY(right.object["memory_mib"].toDouble() > 0);

        const JsonReport whole({"test", "-", "--", solutionPath("robot_narrow_moves")}, mazes);
        QCOMPARE(whole.text("input"), mazes);
        QCOMPARE(whole.diagnoses(), "large_moves");
        const JsonReport shrunk({"test", "-", "--shrink", "--", solutionPath("robot_narrow_moves")}, mazes);
        QVERIFY(shrunk.text("input").size() < mazes.size());

        const TestResult result =
            MeteredSolution("robot_narrow_moves").test(readMazes(mazes.toStdString()), true);
        QCOMPARE(diagnosisOf(result), "large_moves");
        const std::vector<Maze>& cases = result.failure.value().cases;
        QCOMPARE(cases.size(), 1U);
        QVERIFY(cases[0].grid.height() * cases[0].grid.width() <= 9);
        QVERIFY(cases[0].moves >= std::uint64_t{1} << 32);
    }

    void warnsIfTheJudgeWouldNeverGiveTheFailingCase() {
        const JsonReport found({"test", "-", "--", solutionPath("robot_narrow_moves")},
                               "1 4 18446744073709551614\nE...\n1 4 4294967296\nE...\n");
        VERIFY_CONTAINS(found.text("caution"), "the judge never gives a case like case 1");
    }
};

REGISTER_SUITE(DiagnosisTest);

}  // namespace mazestep

#include "diagnosis_test.moc"
