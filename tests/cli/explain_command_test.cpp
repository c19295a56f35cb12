#include <QJsonDocument>
#include <QJsonObject>

#include "harness/files.hpp"
#include "harness/mazes.hpp"
#include "harness/process.hpp"
#include "harness/suite.hpp"

namespace mazestep {

class ExplainCommandTest : public QObject {
    Q_OBJECT

    static QJsonObject parsed(const QString& line) { return QJsonDocument::fromJson(line.toUtf8()).object(); }

    /// The object is solve's, and then these keys.
    static void verifyAdds(const QByteArray& input, const QStringList& options, const QString& added) {
        QJsonObject expected = parsed(runCli(QStringList{"solve", "--json"} + options, input).output);
        const QJsonObject keys = parsed(added);
        QVERIFY(!keys.isEmpty());
        for (const QString& key : keys.keys()) expected[key] = keys[key];
        const Finished run = runCli(QStringList{"explain", "-", "--json"} + options, input);
        QCOMPARE(run.code, 0);
        QCOMPARE(parsed(run.output), expected);
    }

    static constexpr const char* trappedBoard = "1\n3 7\n#######\nO.#...#\n#######\n";

private slots:
    void addsItsKeysToSolvesObject() {
        verifyAdds(ringMaze, {}, R"({"repeat":9,"folded":8})");
        verifyAdds(ringMaze, {"--moves", "0"}, R"({"repeat":9,"folded":0})");
        verifyAdds(smallBoard, {}, R"({"layers":[1,4],"witness":[[2,3]],"trap":null})");
        verifyAdds(smallBoard, {"--max-tilts", "0"}, R"({"layers":[1],"witness":[[2,3]],"trap":null})");
        verifyAdds(trappedBoard, {}, R"({"layers":null,"witness":null,"trap":[[2,4],[2,6]]})");
        verifyAdds("1\n1 2\n#O\n", {}, R"({"layers":[],"witness":[],"trap":null})");
    }

    void saysItInSentences() {
        const QString robot = runCli({"explain"}, ringMaze).output;
        VERIFY_CONTAINS(robot, "1 2 E, was first seen at step 1, so the period is 9 - 1 = 8.");
        VERIFY_CONTAINS(robot, "its heading is not: step 8 has 1 1 N, and 1 1 E never comes again.");
        VERIFY_CONTAINS(robot, "1 + (16 - 1) mod 8 = 8, which is 1 1 N.");
        const QString tilt = runCli({"explain"}, smallBoard).output;
        VERIFY_CONTAINS(tilt, "no empty set at depths 0 to 1, so 2 is shortest.");
        VERIFY_CONTAINS(tilt, "The ball from (2, 3) alone needs 2 tilts.");
        VERIFY_CONTAINS(runCli({"explain", "--max-tilts", "1"}, smallBoard).output,
                        "alone needs more than 1 tilt.");
        VERIFY_CONTAINS(runCli({"explain"}, trappedBoard).output, "leads out of them: (2, 4) and (2, 6).");
    }

    void explainsEveryCaseOrTheChosenOne() {
        const QString path = sourcePath("resources/examples/tilt.txt");
        const QStringList lines = runCli({"explain", path, "--json"}).output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        QCOMPARE(runCli({"explain", path, "--json", "--case", "2"}).output, lines[1] + '\n');
        const Finished missing = runCli({"explain", path, "--case", "4"});
        QCOMPARE(missing.code, 2);
        VERIFY_CONTAINS(missing.errors, "there is no case 4");
    }

    void anUnprovedAnswerHasNoExplanation() {
        const Finished run = runCli({"explain", "--json", "--max-tilts", "none", "--time-limit", "0.05"},
                                    QByteArray::fromStdString(hardBoardFile()));
        QCOMPARE(run.code, 3);
        for (const char* key : {"layers", "witness", "trap"}) QVERIFY(parsed(run.output)[key].isNull());
    }
};

REGISTER_SUITE(ExplainCommandTest);

}  // namespace mazestep

#include "explain_command_test.moc"
