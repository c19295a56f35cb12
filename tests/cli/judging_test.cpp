#include "harness/files.hpp"
#include "harness/mazes.hpp"
#include "harness/process.hpp"
#include "harness/suite.hpp"

namespace mazestep {

/// check, validate and generate as processes.
class JudgingTest : public QObject {
    Q_OBJECT

private slots:
    void protocols_data() {
        QTest::addColumn<QList<int>>("codes");
        QTest::newRow("RLU") << QList{0, 0, 42};
        QTest::newRow("U") << QList{1, 1, 43};
        QTest::newRow("<b>") << QList{1, 2, 43};
    }
    void protocols() {
        QFETCH(const QList<int>, codes);
        const Scratch scratch;
        const QString input = scratch.write("in", smallBoard);
        const QString output = scratch.write("out", QTest::currentDataTag());
        const QString answer = scratch.write("answer", "LU\n");

        const Finished usual = runCli({"check", input, output});
        QCOMPARE(usual.code, codes[0]);
        QCOMPARE(runCli({"check", input, output, answer}).code, codes[0]);
        QCOMPARE(runCli({"check", "--protocol", "testlib", input, output, answer, scratch.filePath("report")})
                     .code,
                 codes[1]);
        QCOMPARE(
            runCli({"check", "--protocol", "kattis", input, answer, scratch.path()}, contentsOf(output)).code,
            codes[2]);
        VERIFY_CONTAINS(usual.output, codes[0] == 0 ? "accepted" : "case 1:");
        QCOMPARE(contentsOf(scratch.filePath("report")), usual.output);
        QCOMPARE(contentsOf(scratch.filePath("judgemessage.txt")), usual.output);
    }

    void badInputIsTheCheckersOwnFailure() {
        const Scratch scratch;
        const QString bad = scratch.write("bad", "1 2 1\n..\n");
        QCOMPARE(runCli({"check", bad, bad}).code, 2);
        QCOMPARE(runCli({"check", "--protocol", "testlib", bad, bad, bad}).code, 3);
    }

    void checkTakesLimits() {
        const Scratch scratch;
        const QString input = scratch.write("in", smallBoard);
        QCOMPARE(runCli({"check", input, "-", "--shortest"}, "RLU").code, 1);
        QCOMPARE(runCli({"check", input, "-", "--max-tilts", "1"}, "XHAE").code, 0);
        QCOMPARE(runCli({"check", input, "-", "--max-tilts", "none"}, "LULULULULULU").code, 0);
    }

    void validate() {
        QCOMPARE(runCli({"validate", "-"}, ringMaze).code, 0);
        const Finished loose = runCli({"validate", "-"}, "1 2 1\ne.\n0 0 0\n");
        QCOMPARE(loose.code, 1);
        VERIFY_CONTAINS(loose.errors, "<stdin>:2:1: ");
        QCOMPARE(runCli({"validate", programPath("mazestep-cli")}).code, 1);
        QCOMPARE(runCli({"validate", programPath("missing")}).code, 2);
    }

    void theToolsAgree() {
        const Scratch scratch;
        for (const char* kind : {"robot", "tilt"}) {
            const Finished run =
                runShell(R"(cd "$1" && mazestep-cli generate --kind $2 --seed 3 --count 30 > in &&
                mazestep-cli validate in && mazestep-cli solve in | mazestep-cli check --shortest in -)",
                         {scratch.path(), kind});
            QCOMPARE(run.code, 0);
            VERIFY_CONTAINS(run.output, "accepted: 30 of 30");
        }
    }
};

REGISTER_SUITE(JudgingTest);

}  // namespace mazestep

#include "judging_test.moc"
