#include "judge/validate.hpp"

#include <mazestep/input.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "judge/guarantees.hpp"

namespace mazestep {

class ValidateTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsLegalFiles() {
        QCOMPARE(validateFile(ringMaze).kind, Kind::Robot);
        QCOMPARE(validateFile(smallBoard).kind, Kind::Tilt);
        QCOMPARE(validateFile("1 2 1000000000000000000\nE.\n2 1 1\n.\nS\n0 0 0\n").cases, 2U);
    }

    void judgesOneMazeWithItsSizeAndMoves() {
        QVERIFY(!brokenGuarantee(Kind::Robot, mazeOf({"E."}, 1)));
        QCOMPARE(brokenGuarantee(Kind::Robot, mazeOf({"E."}, 0)).value().cause.text(),
                 "L must be from 1 to 1000000000000000000");
        QCOMPARE(brokenGuarantee(Kind::Robot, mazeOf({"E" + std::string(100, '.')}, 1)).value().cause.text(),
                 "each side must be from 1 to 100");
        QCOMPARE(brokenGuarantee(Kind::Tilt, mazeOf({"#O#", "#.O", "###"})).value().cell, (Cell{1, 2}));
    }

    void namesTheBrokenGuarantee_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const QByteArray& text, const char* message) { QTest::newRow(message) << text; };
        row("", "1:1: the input is empty");
        row("1 2 1\r\nE.\r\n0 0 0\r\n", "1:6: every line must end with one LF");
        row("1 2 1\nE.\n0 0 0", "3:6: every line must end with one LF");
        row("1 2 1\nE.\n", "3:1: the file must end with 0 0 0");
        row("1 2 1\nE.\n0 0 0\n\n", "4:1: the file must end here");
        row("1 2 0\nE.\n0 0 0\n", "1:5: L must be from 1 to 1000000000000000000");
        row("1 2 1000000000000000001\nE.\n0 0 0\n", "1:5: L must be from 1");
        row("1 101 1\nE.\n0 0 0\n", "1:3: W must be from 1 to 100");
        row("1 02 1\nE.\n0 0 0\n", "1:3: W is due here");
        row("1 2 1 \nE.\n0 0 0\n", "1:6: the line must end here");
        row("1 2 1\n>.\n0 0 0\n", "2:1: a cell must be one of");
        row("1 3 1\nE.W\n0 0 0\n", "2:3: a maze must have exactly one robot");
        row("1 2 1\nE#\n0 0 0\n", "2:1: the robot must have a free neighbour");
        row("3 3\n#O#\n#.#\n###\n", "1:1: the first line must be T");
        row("2\n3 3\n#O#\n#.#\n###\n", "6:1: the count says 2 cases");
        row("1\n2 3\n#O#\n###\n", "2:1: N must be from 3 to 10");
        row("1\n3 3\n#O#\n#..\n###\n", "4:3: the border must be wall");
        row("1\n3 3\n#O#\n#.O\n###\n", "4:3: a board must have exactly one hole");
        row("1\n3 4\n####\n#.O#\n####\n", "4:3: the hole must be on the border");
        row("1\n3 3\n#O#\n###\n###\n", "2:1: a board must have a free cell");
        row("1\n3 5\n#O###\n#.#.#\n#####\n", "4:4: every free cell must be joined to the hole");
        row("1\n3 3\nO##\n#.#\n###\n", "4:2: every free cell must be joined");
    }
    void namesTheBrokenGuarantee() {
        QFETCH(const QByteArray, text);
        const QString expected = QTest::currentDataTag();
        try {
            validateFile(text.toStdString());
            QFAIL("accepted");
        } catch (const InputError& error) {
            QCOMPARE(QString(error.what()).left(expected.size()), expected);
        }
    }
};

REGISTER_SUITE(ValidateTest);

}  // namespace mazestep

#include "validate_test.moc"
