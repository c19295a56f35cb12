#include "cli/json_report.hpp"
#include "harness/files.hpp"
#include "harness/suite.hpp"
#include "runner/recipes.hpp"

namespace mazestep {

/// The programs that Explain teaches.
class SolutionTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsShortAndAcceptedAndItsStarterOnlyLacksTheAlgorithm_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("tool");
        for (const char* kind : {"robot", "tilt"}) {
            QTest::addRow("%s cpp", kind) << kind << "cpp" << "a.cpp" << "g++";
            QTest::addRow("%s java", kind) << kind << "java" << "Main.java" << "javac";
            QTest::addRow("%s python", kind)
                << kind << "python" << "a.py" << QString::fromStdString(pythonCommand());
        }
    }
    void eachIsShortAndAcceptedAndItsStarterOnlyLacksTheAlgorithm() {
        QFETCH(const QString, kind);
        QFETCH(const QString, language);
        QFETCH(const QString, name);
        QFETCH(const QString, tool);
        NEEDS_PROGRAM(tool.toStdString());
        const Scratch scratch;
        const QStringList print{"solution", "--kind", kind, "--language", language};
        const QString text = runCli(print).output.remove('\r');
        QVERIFY(text.count('\n') <= 70 && !text.contains('@'));
        const JsonReport judged(
            {"judge", "--shortest", "--timeout", "120", scratch.write(name, text.toUtf8())});
        QVERIFY2(judged.text("verdict") == "accepted" && judged.object["caution"].isNull() &&
                     judged.object["facts"].toArray().isEmpty(),
                 qPrintable(judged.run.output));

        const QString starter = scratch.filePath("starter-" + name);
        QCOMPARE(runCli(print + QStringList{"--starter", "-o", starter}).code, 0);
        QVERIFY(!contentsOf(starter).contains("while (first") && !contentsOf(starter).contains("waiting"));
        // Its answer has the right form, and is right only where there is nothing to find.
        const QByteArray unsolvable =
            kind == "robot" ? "1 2 0\n.W\n" : "1\n5 5\n##O##\n#...#\n#...#\n#...#\n#####\n";
        QCOMPARE(JsonReport({"test", "-", "--source", starter}, unsolvable).text("verdict"), "accepted");
        QCOMPARE(JsonReport({"test", "-", "--source", starter}, kind == "robot" ? ringMaze : smallBoard)
                     .text("verdict"),
                 "wrong_answer");
    }

    void neverReplacesAFile() {
        const Scratch scratch;
        const QString mine = scratch.write("notes.txt", "my work");
        const Finished run = runCli({"solution", "--kind", "robot", "--language", "cpp", "-o", mine});
        QCOMPARE(run.code, 2);
        QCOMPARE(contentsOf(mine), "my work");
        VERIFY_CONTAINS(runCli({"solution", "--kind", "robot", "--language", "c"}).errors,
                        "is not cpp, java or python");
    }
};

REGISTER_SUITE(SolutionTest);

}  // namespace mazestep

#include "solution_test.moc"
