#include <QRegularExpression>

#include "cli/json_report.hpp"
#include "harness/files.hpp"
#include "harness/suite.hpp"

namespace mazestep {

/// judge, on several programs at once.
class ClassTest : public QObject {
    Q_OBJECT

    static QByteArray printing(const QByteArray& answer) {
        return "#include <stdio.h>\nint main(void) { getchar(); puts(\"" + answer + "\"); }\n";
    }

    static QStringList linesOf(const QString& text) {
        QStringList lines;
        for (const QString& line : text.split('\n'))
            lines << line.simplified().remove(QRegularExpression(" \\d+\\.\\d+ \\d+\\.\\d.*"));
        return lines;
    }

private slots:
    void everyProgramGetsItsRowWhateverTheOthersDo() {
        NEEDS_PROGRAM("gcc");
        const Scratch scratch;
        scratch.write("tests/ring.in", ringMaze);
        scratch.write("class/=1+1.c", "int main(void) { return nothing; }\n");
        scratch.write("class/floods.c", "#include <stdio.h>\nint main(void) { for (;;) puts(\"1 1 N\"); }\n");
        scratch.write("class/hangs.c", "int main(void) { for (;;) {} }\n");
        scratch.write("class/._hangs.c", "Mac OS X");
        scratch.write("tests/._ring.in", "Mac OS X");
        scratch.write("class/twin, a.c", printing("1 1 N"));
        scratch.write("class/김민준.c", printing("1 1 N"));
        const QString csvPath = scratch.filePath("marks.csv");
        const Finished run = runCli({"judge", scratch.filePath("class"), "--tests", scratch.filePath("tests"),
                                     "--timeout", isWindows ? "3" : "1", "--csv", csvPath});
        QCOMPARE(run.code, 1);
        VERIFY_CONTAINS(run.errors, "with your own rights");
        QCOMPARE(linesOf(run.output).mid(1, 5),
                 QStringList({"=1+1.c compile error", "floods.c robot wrong answer ring.in",
                              "hangs.c robot time-out ring.in", "twin, a.c robot accepted",
                              "김민준.c robot accepted"}));
        // A Hangul syllable takes two columns.
        const QStringList rows = run.output.split('\n');
        QCOMPARE(rows[5].indexOf("robot") + 3, rows[4].indexOf("robot"));

        const QByteArray csv = contentsOf(csvPath);
        QVERIFY(csv.startsWith("\xEF\xBB\xBF\"program\",\"problem\",\"verdict\","));
        QCOMPARE(csv.count("\r\n"), 6);
        for (const char* row : {"\n\"'=1+1.c\",\"\",\"compile error\",", "\n\"twin, a.c\",",
                                "\n\"김민준.c\",\"robot\",\"accepted\",\"\","})
            VERIFY_CONTAINS(csv, row);
        QVERIFY(!QString(csv).contains(QRegularExpression("(^|,|\\n)\"[-=+@]")));
    }

    void saysWhichTestFailsWhichProgram() {
        NEEDS_PROGRAM("gcc");
        const Scratch scratch;
        scratch.write("tests/a.in", ringMaze);
        scratch.write("tests/b.in", "3 3 8\nE..\n.#.\n...\n0 0 0\n");
        const QStringList judge{"judge", "--tests", scratch.filePath("tests"),
                                scratch.write("east.c", printing("1 1 E")),
                                scratch.write("north.c", printing("1 1 N"))};
        VERIFY_CONTAINS(runCli(judge).output,
                        "  a.in: east.c\n  b.in: east.c\nthe programs that pass them all: north.c\n");
        scratch.write("tests/b.in", "3 3 1\nE..\n.#.\n...\n0 0 0\n");
        VERIFY_CONTAINS(runCli(judge).output,
                        "  a.in: east.c\n  b.in: east.c, north.c\nthe programs that pass them all: none\n");
    }

    void namesEachIllegalTestAndRunsNothing() {
        const Scratch scratch;
        scratch.write("tests/crlf.in", "1 2 1\r\nE.\r\n0 0 0\r\n");
        scratch.write("tests/crlf-zero.in", "1 2 1\r\nE.\r\n1 2 0\r\nE.\r\n0 0 0\r\n");
        scratch.write("tests/zero.in", "1 2 0\nE.\n0 0 0\n");
        const Finished run =
            runCli({"judge", "--tests", scratch.filePath("tests"), "--", solutionPath("robot_right")});
        QCOMPARE(run.code, 2);
        QCOMPARE(run.output, "");
        for (const char* part :
             {"crlf.in:1:6: not judge-legal", "its mazes are used",
              "crlf-zero.in, case 2: not judge-legal: L must", "zero.in:1:5: not judge-legal: L must"})
            VERIFY_CONTAINS(run.errors, part);
    }

    void theTableReplacesNoProgramAndNoTest() {
        const Scratch scratch;
        const QString test = scratch.write("tests/ring.in", ringMaze);
        const QString source = scratch.write("a.c", printing("1 1 N"));
        for (const QString& output : {test, source}) {
            const QByteArray before = contentsOf(output);
            QCOMPARE(
                runCli({"judge", scratch.path(), "--tests", scratch.filePath("tests"), "--csv", output}).code,
                2);
            QCOMPARE(contentsOf(output), before);
        }
    }
};

REGISTER_SUITE(ClassTest);

}  // namespace mazestep

#include "class_test.moc"
