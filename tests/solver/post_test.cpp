#include <QDirIterator>
#include <mazestep/input.hpp>

#include "harness/files.hpp"
#include "harness/suite.hpp"
#include "read_back.hpp"

namespace mazestep {

/// Blog posts: prose, perhaps an example, and a listing.
class PostTest : public QObject {
    Q_OBJECT

    static constexpr const char* prose =
        "[백준] 13787번 Infinity Maze\n2023. 4. 11.\n\n음...\nEach cell is '.', '#' or one of N, E, S, W.\n"
        "1 ≤ H, W ≤ 100\n***\nThe first row is .E#. here, and so on...\n\n";

    static std::string lineNumbers(int count) {
        std::string column;
        for (int number = 1; number <= count; ++number) column += std::to_string(number) + "\n";
        return column;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("listing");
        QDirIterator files(sourcePath("tests/solutions"), {"*.cpp", "*.c", "*.h", "*.java", "*.py"},
                           QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            QTest::newRow(qPrintable(files.fileName())) << contentsOf(path);
        }
        QTest::newRow("comments and tables") << QByteArray(
            "/**\n *\n * ...\n */\nclass Main {\n  int[][] d = {{0,1},{1,0},{0,-1},{-1,0}};\n  int[] x = {\n"
            "    0, 1, 0, -1\n  };\n  Main(int x, int y) {\n    this.x = x;\n    this.y = y;\n  }\n"
            "  String cells = \".#\", turns = \"NESW\";\n  char[] c = {'#', '.', 'O'};\n}\n");
        QTest::newRow("a language with no braces")
            << QByteArray("h, w = gets.split.map(&:to_i)\nwhile h > 0 do\n  puts(h)\nend\n");
    }

    void theExampleIsRead() {
        QFETCH_GLOBAL(const QByteArray, listing);
        for (const char* example : {"2 4 11\n.E#.\n....\n", "2 4 11\n\n.E*.\n\n....\n\n0 0 0\n"})
            for (const std::string& between :
                 {std::string("\nExpected : 1 1 N\n\n"), "1 1 N\n" + lineNumbers(12), lineNumbers(40)})
                QCOMPARE(readBack(prose + (example + between) + listing.toStdString()),
                         "2 4 11\n.E#.\n....\n0 0 0\n");
    }

    void theExampleWinsOverTheRowsThatTheListingQuotes() {
        QFETCH_GLOBAL(const QByteArray, listing);
        const std::string test = "String[] test = {\n\"#O#\",\n\"#.#\"};\n/*\n1 2\nO.\n*/\n";
        QCOMPARE(readBack("1 3\n.O#\nR\n" + listing.toStdString() + test), "1\n1 3\n.O#\n");
    }

    void withNoExampleTheProgramIsNamed() {
        QFETCH_GLOBAL(const QByteArray, listing);
        for (const std::string& above : {std::string(), prose + lineNumbers(30)}) {
            const InputFault fault = faultOf(above + listing.toStdString());
            QCOMPARE(fault.cause.text(), "no maze found, but a program starts here");
            QCOMPARE(fault.problem, InputProblem::SourceCode);
            const auto linesAbove = static_cast<std::size_t>(std::ranges::count(above, '\n'));
            QVERIFY(fault.listing.first > linesAbove);
            QCOMPARE(fault.listing.last, linesAbove + static_cast<std::size_t>(listing.count('\n')));
        }
    }
};

REGISTER_SUITE(PostTest);

}  // namespace mazestep

#include "post_test.moc"
