#include <mazestep/input.hpp>
#include <mazestep/output.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "read_back.hpp"
#include "text/byte_scan.hpp"
#include "text/unicode.hpp"

namespace mazestep {

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsTheCleanFile_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("clean");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& clean) {
            QTest::newRow(name) << text << clean;
        };
        row("leading zeros", "01 010 016\nE.........\n", "1 10 16\nE.........\n0 0 0\n");
        row("largest L", "1 2 18446744073709551615\nE.", "1 2 18446744073709551615\nE.\n0 0 0\n");
        row("no robot case", "0 0 0\n", "0 0 0\n");
        row("no tilt case", "0\n", "0\n");
        row("zeros as a row", "1\n2 3\n0 0 0\n. . .\n", "1\n2 3\nOOO\n...\n");
        row("a word of cell letters", "News\n1 2 3\nE.\n", "1 2 3\nE.\n0 0 0\n");
        row("pasted answer", "1 2 3\nE.\n0 0 0\n1 2 E\n", "1 2 3\nE.\n0 0 0\n");
        row("bare boards", "O.\n..\n\n.O\n", "2\n2 2\nO.\n..\n1 2\n.O\n");
        row("double-spaced bare boards", "O.\n\n..\n\n\n\n.O\n\n#.\n", "2\n2 2\nO.\n..\n2 2\n.O\n#.\n");
        row("fence as wide as the grid", "```\nO..\n...\n```\n", "1\n2 3\nO..\n...\n");
    }
    void readsAsTheCleanFile() {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, clean);
        const MazeFile file = readMazes(text.toStdString());
        QCOMPARE(fileText(file.kind, file.cases), clean.toStdString());
    }

    void pointsAtTheFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        row("", "1:1: the input is empty");
        row("hello\n", "1:1: no maze found");
        row("2 3 1\nE..\n..\n", "3:3: this row is 2 wide, but the maze is 3 wide");
        row("2 3 1\nE..\n....\n", "3:4: this row is 4 wide");
        row("2 3 1\nE..\n\xC2\xA0.한.\n", "3:3: '한' is not a cell");
        row("2 2 1\nE.\r.N\r", "3:2: a second robot; the first is on line 2");
        row("1\n3 3\n", "2:1: the header says 3 rows, but the file ends after 0");
        row("1 2 1\n..\n", "1:1: this maze has no robot");
        row("1 2 1\n#N\n", "2:2: the robot is walled in");
        row("1 2 1e20\nE.\n", "1:5: '1e20' is not a whole number");
        row("1 2 1\nEO\n", "2:2: 'O' is not a cell of a robot maze");
        row("3 2 1\nE.\n..\n0 0 0\n", "4:1: row 3 of 3 is due here");
        row("1 2 1\nE.\n0 0 0\n1 2 1\nE.\n",
            "4:1: this line may belong to a maze, but text, a gap or 0 0 0 parts it");
        row("1 2 1\nE.\nnext\n1 2 1\nE.\n", "3:1: this is neither a header nor a row");
        row("2\n1 2\nO.\n", "1:1: the count says 2 cases, but the file has 1");
        row("1\n1 2\nO.\n1 2\nO.\n", "4:1: one case too many");
        row("1000000000000000000\n1 2\nO.\n", "1:1: the count says 1000000000000000000 cases");
        row("1000000000 1000000000 1\nE.\n",
            "1:1: 1000000000 x 1000000000 cells is over the limit of 268435456");
        row("1\n4097 4096\nO.\n", "2:1: 4097 x 4096 cells is over the limit of 16777216");
        row("16384 16384 1\nE.\n", "2:3: this row is 2 wide, but the maze is 16384");
        row(QByteArray("1 2 1\nE\0", 8), "2:2: this is a binary file");
        row("O..\n.x.\n...\n", "2:2: 'x' is not a cell of a tilt board");
    }
    void pointsAtTheFault() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        const QString said = InputError(faultOf(text.toStdString())).what();
        QCOMPARE(said.left(message.size()), message);
    }

    void asksForWhatABareGridLacks() {
        QCOMPARE(faultOf("..\n#.\n").problem, InputProblem::KindNeeded);
        QCOMPARE(readMazes("..\n#.\n", {Kind::Tilt}).cases, std::vector{mazeOf({"..", "#."})});
        QCOMPARE(faultOf(">.\n#.\n").problem, InputProblem::MovesNeeded);
        QCOMPARE(readMazes(">.\n#.\n", {.moves = 7}).cases, std::vector{mazeOf({"E.", "#."}, 7)});
        QCOMPARE(readMazes(ringMaze, {.moves = 7}).cases[0].moves, 7U);
    }

    void notesSkippedProse() {
        const MazeFile file = readMazes(std::string("Title\n```\n") + smallBoard + "LU\n");
        QCOMPARE(file.notes.size(), 2U);
        QCOMPARE(file.notes[0].text(), "skipped lines 1 to 2: not part of a maze");
        QCOMPARE(file.notes[1].text(), "skipped line 9: not part of a maze");
    }

    void countsHaveManySpellings() {
        for (const char* text : {"1500", "01500", "1,500", "1.5e3", "15E+2", "1500^1"})
            QCOMPARE(parseCount(text), 1500U);
        QCOMPARE(parseCount("10^19"), 10'000'000'000'000'000'000U);
        for (const char* text :
             {"", "-1", "1.5", "1.55e1", "1,50", ",500", "2^64", "18446744073709551616", "1e", "0x10"})
            QVERIFY2(!parseCount(text), text);
    }

    void usersTextStaysText() {
        QCOMPARE((Message{"%1 and %2", {"%2", "%1"}}.text()), "%2 and %1");
        QCOMPARE(printable("a\x1B[2J\xFF한\n"), "a�[2J�한�");
        const InputFault fault =
            faultOf("1 300 1\nE" + std::string(200, '.') + "\x07" + std::string(98, '.'));
        QCOMPARE(fault.column, 202U);
        QCOMPARE(QString::fromStdString(fault.excerpt).mid(static_cast<int>(fault.excerptColumn) - 1, 1),
                 "�");
    }

    void aLongLineKeepsBothEnds() {
        const std::string start(300, 'a');
        const std::string end(300, 'z');
        QCOMPARE(printableLines(start + end, 9), start + end + "\n");
        QCOMPARE(printableLines(start + "한" + end, 9), start + "…" + end + "\n");
    }

    void damagedUtf16IsRefused() {
        std::string storage;
        QCOMPARE(decodeText(std::string_view("\xFF\xFE\n\0\x3D\xD8\x73\xDD", 8), storage).value(), "\n🕳");
        VERIFY_CONTAINS(QString::fromStdString(readBack({"\xFF\xFE\x3D\xD8\n\0O\0", 8})), "save as UTF-8");
    }

    void theVectorScanSeesEveryByte() {
        Random random(1);
        for (std::size_t length = 1; length < 400; ++length) {
            std::string bytes;
            while (bytes.size() < length)
                bytes += random.below(300) == 0 ? static_cast<char>(random.next())
                                                : random.pick(std::string_view("..#\n"));
            std::vector<Word> dots(wordsFor(length));
            const ByteScan scan = scanPlainBytes(bytes, dots.data());
            QCOMPARE(scan.words, std::min(bytes.find_first_not_of(".#\n"), length - 1) / 64 + 1);
            bytes.resize(scan.words * 64, '#');
            QCOMPARE(scan.lineEnds, static_cast<std::size_t>(std::ranges::count(bytes, '\n')));
            for (std::size_t at = 0; at < bytes.size(); ++at)
                QCOMPARE(testBit(dots.data(), at), bytes[at] == '.');
            for (std::size_t bit = 0; bit < 64; ++bit)
                QCOMPARE(testBit(&scan.others, bit),
                         !QByteArray(".#\n").contains(bytes[bytes.size() - 64 + bit]));
        }
    }
};

REGISTER_SUITE(ReaderTest);

}  // namespace mazestep

#include "reader_test.moc"
