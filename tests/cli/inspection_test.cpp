#include <QFileInfo>
#include <QRegularExpression>

#include "cli/json_report.hpp"
#include "harness/files.hpp"
#include "harness/suite.hpp"
#include "runner/recipes.hpp"

namespace mazestep {

/// What real compilers, sanitizers and runtimes add to the facts.
class InspectionTest : public QObject {
    Q_OBJECT

    using Edits = QList<std::pair<QByteArray, QByteArray>>;

    /// Saves a program of the corpus with some of its text replaced.
    static QString written(const Scratch& scratch, const QString& base, const Edits& edits) {
        QByteArray text = contentsOf(sourcePath("tests/solutions/corpus/" + base));
        for (const auto& [right, wrong] : edits) {
            if (text.count(right) != 1) throw std::invalid_argument(right.toStdString());
            text.replace(right, wrong);
        }
        return scratch.write("내 풀이." + QFileInfo(base).suffix(), text);
    }

    static JsonReport tested(const QString& base, const Edits& edits, const QByteArray& mazes = ringMaze) {
        const Scratch scratch;
        return JsonReport({"test", "-", "--source", written(scratch, base, edits)}, mazes);
    }

    static QString factsIn(const JsonReport& report) {
        return report.object["facts"].toVariant().toStringList().join('\n');
    }

private slots:
    void aMissingReturnIsNamedWithItsLine() {
        NEEDS_PROGRAM("g++");
        const JsonReport found = tested("robot_table.cpp", {{"void step()", "int step()"}});
        VERIFY_CONTAINS(factsIn(found), "line 20 of 내 풀이.cpp: no return statement");
        QCOMPARE(found.diagnoses(), "");
        VERIFY_CONTAINS(found.text("next_step"), "Run it by hand");
    }

    void aWarningIsShownButChangesNoVerdict() {
        NEEDS_PROGRAM("g++");
        const JsonReport found = tested("robot_table.cpp", {{"%lld", "%d"}});
        QCOMPARE(found.text("verdict"), "accepted");
        VERIFY_CONTAINS(factsIn(found), QRegularExpression("^The compiler warns of line 27 .*%d"));
        QCOMPARE(factsIn(tested("robot_table.cpp", {{"int time = 1;", "int time = 1, unused;"}})), "");
    }

    void theSanitizersNameTheLineAndHoldBackADiagnosis() {
        NEEDS_POSIX("the sanitizers' libraries");
        const Edits overrun{
            {"int time = 1;",
             "int time = 1;\nvolatile int spare[2] = {};\nif (moves > 12) moves += spare[width] * 0 + 1;"}};
        const JsonReport found = tested("robot_table.cpp", overrun);
        QCOMPARE(found.text("verdict"), "wrong_answer");
        VERIFY_CONTAINS(
            factsIn(found),
            QRegularExpression("index 3 out of bounds.*line 40 of 내 풀이.cpp: if \\(moves > 12\\)"));
        QCOMPARE(found.diagnoses(), "");
        QCOMPARE(tested("robot_table.cpp",
                        {{"int time = 1;",
                          "int time = 1;\nvolatile int spare[2] = {};\nmoves += spare[width] * 0;"}})
                     .text("verdict"),
                 "accepted");
    }

    void theStandardLibrarysChecksNameTheLine() {
        NEEDS_POSIX("the sanitizers' libraries");
        const JsonReport found =
            tested("robot_table.cpp",
                   {{"#include <cstring>", "#include <cstring>\n#include <vector>"},
                    {"int time = 1;",
                     "int time = 1;\nif (moves > 12) moves += std::vector<char>(2)[width] * 0 + 1;"}});
        VERIFY_CONTAINS(factsIn(found), QRegularExpression("standard library's check .*size.*line 40 of"));
    }

    void anUninitialisedTableIsNoMistakeOfTheAlgorithm() {
        NEEDS_POSIX("the sanitizers' libraries");
        const JsonReport found =
            tested("robot_table.cpp", {{"memset(seen, 0, sizeof seen);", "int seen[40005];"}},
                   "3 3 16\nE..\n.#.\n...\n3 3 16\nE..\n.#.\n...\n");
        VERIFY_CONTAINS(factsIn(found), "uninitialised");
        QCOMPARE(found.diagnoses(), "");
    }

    void aTracebackGivesTheUsersOwnLine() {
        NEEDS_PROGRAM(pythonCommand());
        NEEDS_PROGRAM("javac");
        const Edits wraps{{"0 <= c < len(grid[0])", "0 <= c"}};
        VERIFY_CONTAINS(factsIn(tested("robot_dict.py", wraps)),
                        "IndexError: string index out of range, at line 7 of 내 풀이.py: return 0 <= r");
        VERIFY_CONTAINS(factsIn(tested("robot_list.java", {{"if (h == 0) break;",
                                                            "if (h == 0) break; Integer.parseInt(\"x\");"}})),
                        "NumberFormatException: For input string: \"x\", at line 14 of 내 풀이.java");
    }

    void onlyAFileInPlaceOfAStreamFailsOnEverything() {
        NEEDS_PROGRAM("g++");
        NEEDS_PROGRAM(pythonCommand());
        const auto startingWith = [](const QByteArray& line) {
            return tested("robot_table.cpp", {{"int main() {", "int main() {" + line}});
        };
        QCOMPARE(startingWith(R"(freopen("in.txt", "r", stdin);)").diagnoses(), "fails_on_everything");
        const JsonReport hidden = startingWith(R"(freopen("out.txt", "w", stdout);)");
        QCOMPARE(hidden.diagnoses(), "fails_on_everything");
        VERIFY_CONTAINS(factsIn(hidden), "writes the file out.txt");
        QCOMPARE(startingWith("return 0;").diagnoses(), "");
        QCOMPARE(
            tested("robot_dict.py", {{"import sys", "import sys\nsys.stdin = open('in.txt')"}}).diagnoses(),
            "fails_on_everything");
        QCOMPARE(tested("robot_dict.py", {{"import sys", "import sys\nsys.stdin = open(zero)"}}).diagnoses(),
                 "");
    }

    void aProgramThatLosesItsPlaceIsNotBlamedForItsTables() {
        NEEDS_PROGRAM("g++");
        const JsonReport found =
            tested("robot_table.cpp",
                   {{"memset(seen, 0,", R"(scanf("%*s"); memset(seen, 0,)"}, {"== 3 &&", "> 0 &&"}},
                   "1 2 1\nE.\n1 3 2\nE..\n");
        VERIFY_CONTAINS(factsIn(found), "one row more than its header says");
        QCOMPARE(found.diagnoses(), "");
    }

    void theOfferedLinePrintsATraceThatIsRead_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QByteArray>("loop");
        QTest::addColumn<QByteArray>("traced");
        QTest::newRow("robot_table.cpp") << "g++" << QByteArray("moves--;\n        }")
                                         << QByteArray("moves--; {int step = time - 1; LINE}}");
        QTest::newRow("robot_list.java")
            << "javac" << QByteArray("c += across[d];")
            << QByteArray("c += across[d]; int step = path.size(), row = r, column = c, heading = d; LINE");
        QTest::newRow("robot_dict.py")
            << QString::fromStdString(pythonCommand()) << QByteArray("*state)")
            << QByteArray("*state); step = len(path); row, column, heading = state; LINE");
    }
    void theOfferedLinePrintsATraceThatIsRead() {
        QFETCH(const QString, tool);
        QFETCH(const QByteArray, loop);
        QFETCH(QByteArray, traced);
        NEEDS_PROGRAM(tool.toStdString());
        const std::pair<QByteArray, QByteArray> mistake{
            "!= " + QByteArray(tool.startsWith("py") ? "\"#\"" : "'#'"), "!= '?'"};
        const QByteArray maze = "1 4 2\nE.#.\n";
        const QString line =
            tested(QTest::currentDataTag(), {mistake}, maze).text("next_step").section('\n', 1, 1);
        const JsonReport found =
            tested(QTest::currentDataTag(), {mistake, {loop, traced.replace("LINE", line.toUtf8())}}, maze);
        QVERIFY2(found.object["first_wrong_step"].toInt() == 2, qPrintable(found.run.output));
        VERIFY_CONTAINS(found.text("next_step"), "step 2 by hand");
    }

    void theReportHasTheVerdictThenTheFactsThenTheDiagnosis() {
        const Finished run = runCli({"stress", "--seed", "1", "--", solutionPath("robot_turns_count")});
        VERIFY_CONTAINS(run.output,
                        QRegularExpression("^wrong answer; .*\ninput:.*\nfacts:\r?\n- .*\ndiagnosis: Check",
                                           QRegularExpression::DotMatchesEverythingOption));
    }
};

REGISTER_SUITE(InspectionTest);

}  // namespace mazestep

#include "inspection_test.moc"
