#include <mazestep/input.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "read_back.hpp"

namespace mazestep {

/// Text that must not be taken for a maze as it stands, and what the reader says about it.
class RefusalTest : public QObject {
    Q_OBJECT

    static void refused(const QByteArray& text, const char* message) {
        QTest::newRow(text.simplified().toPercentEncoding(" #,\"[]=*+()")) << text << message;
    }

    static void addLinesThatMayBeRows() {
        refused("Row 1: #O###\n#...#\n#####\n", "1:1: a label or a note");
        refused("##### top\n#..O#\n#####\n", "1:1: a label or a note");
        refused("#O###\n#...#\n##(rest cut off)x\n", "3:1: a label or a note");
        refused("[Kim] [3:14 PM] #O#\n#.#\n###\n", "1:1: a label or a note");
        refused("[Kim] [3:14 PM] 2 2 5\nE.\n..\n", "1:1: a label or a note");
        refused("// #O#\n// #.#\n// ###\n", "1:1: a label or a note");
        refused("1 #O#\n2 #.#\n3 ###\n", "1:1: a label or a note");
        refused("1: #O#\n2: #.#\n3: ###\n", "1:1: a label or a note");
        refused("#O###\n#...#\n#xx#x##\n", "3:2: 'x' is not a cell");
        refused("#O#\n#.#\n⋯\n", "3:1: this line may be a row, or stand for some");
        refused("A,B,C\n#,O,#\n#,.,#\n", "1:1: this line may be a row");
        refused("#O#\n#.#\n###\n...\n", "4:1: this line may be a row");
        refused("#O#\n#.#\n###\n\n#x#\n", "5:1: this line may belong to a maze");
        refused("1 2 1\nE.\n0 0 0\n..x.\n", "4:1: this line may belong to a maze");
        refused("1 2 1\nE.\n\n1,2,1\nE,.\n2;2;1\nE;.\n", "6:1: this is neither a header nor a row");
        refused("1 2 1\nE.\n2 2 (cut off)\n", "3:1: this header is cut short");
        refused("1 2 1\nE.\n3&nb", "3:1: this header is cut short");
        refused("1 2 1\nE.\n2 2", "3:1: a robot maze's header is three numbers");
        refused("1 2 1\nE.\n0 0", "3:1: a robot maze's header is three numbers");
        refused("1 2\nO.\n2", "3:1: a tilt board's header is two numbers");
        refused("O.\n..\n\xA1\xA6\n",
                "3:1: this line may be a row, but its bytes are in another encoding: save as UTF-8");
        refused("1 2\n\xA3\xCF\xA3\xAE\n", "2:1: no maze found, and this line is in another encoding");
        refused("\xA3\xA3\xA3\xCF\n\xA3\xA3\xA3\xAE\n",
                "1:1: no maze found, and this line is in another encoding: save as UTF-8");
    }

    static void addBlanks() {
        refused("#O###\n#   #\n#  #\n#####\n", "3:5: this row is 4 wide, but the maze is 5 wide");
        refused("#O##\n# #\n#\n####\n", "2:4: this row is 3 wide, but the maze is 4 wide");
        refused("3 3\n#O#\n# #\n##\n", "4:3: this row is 2 wide, but the maze is 3 wide");
        refused("1 3 5\nE\n", "2:2: this row is 1 wide, but the maze is 3 wide");
        refused("# O # #\n#     #\n# # # #\n", "1:1: every second column is blank");
        refused("\t\t\n#\tO\t\n\t\t\n", "1:1: a whole row or column is blank");
        refused("## O  \n## #  \n## #  \n", "1:1: a whole row or column is blank");
        refused(" #O\n  #\n", "1:1: a whole row or column is blank");
        refused("#O####\n##\t##\n######\n", "2:1: this row's tabs or separators");
        refused("#O##\n#\t#\n####\n", "2:1: this row's tabs or separators");
        refused("#O# #.# ###\n", "1:1: the blanks here may part");
        refused("# O #   # O #\n# . #   # . #\n", "1:1: the blanks here may part");
        refused("#O#  #O#\n# #  # #\n###  ###\n", "1:1: the blanks here may part");
        refused("#,O,#\n#,.,#\n\n#,.,#\n#,#,#\n", "4:1: the gap beside these rows");
        refused("#O##\n#..#\n\n#..#\n#O##\n", "4:1: the gap beside these rows");
        refused("#O##\n#  #\n    \n#  #\n####\n", "4:1: the gap beside these rows");
    }

    static void addWrappings() {
        refused("g = [\n  \"#O#\",\n  \"#.x\",\n  \"###\"]\n", "3:6: 'x' is not a cell");
        refused("g = [\"#O#\", \"#.\", \"###\"]\n", "1:16: this row is 2 wide");
        refused("g = [\"#\" * 3, \"#.O\", \"###\"]\n", "1:10: '*' may change the rows");
        refused("g = [\"#O#\", \"#\" + \".\" + \"#\", \"###\", \"###\", \"###\"]\n",
                "1:17: '+' may change the rows");
        refused("[['O.'], ['#.', '.O']]", "1:4: the gap beside these rows");
        refused("g = reversed([\"#O#\", \"#.#\", \"###\"])\n", "1:5: 'reversed' may change the rows");
        refused("g[0] = \"#O#\";\ng[2] = \"###\";\ng[1] = \"#.#\";\n", "1:2: '[' may change the rows");
        refused("g.append(\"#O#\")\ng.append(\"#.#\")\n", "1:1: 'g' may change the rows");
        refused("g = [\"#O#\", \"#.#\"]\ng[1] = g[0]\n", "2:6: '=' may change the rows");
        refused("g = [\"#O#\", \"#.#\"]\ng += [\"###\"]\n", "2:3: '+' may change the rows");
        refused("g = [\n\"#O#\",\n# \"...\",\n\"###\"]\n",
                "3:1: '# \"...\",' may change the rows or hide one");
        refused("[\n\"#O#\",\n\"#.#\",\n...\n]", "4:1: '.' may change the rows");
        refused("g = [\n\"#O#\",\n\"#.#\",\n", "1:5: '[' may change the rows");
        refused("g = {'#', 'O', '.', '#'};\n", "1:1: no maze found");
        refused("[[1, -1, 1], [1, 0, 1], [1, 1, 1]]\n", "1:6: '-' may change the rows");
        refused("<pre>3 4 7<br>.E..<br>..&#35;.<br>..N.</pre>",
                "1:37: a second robot; the first is on line 1");
        refused("<table><tr><td colspan=2>#</td><td>O</td></tr></table>", "1:12: this cell is merged");
        refused("<p>#O#</p><p><del>#.#</del></p><p>###</p>", "1:14: ");
        refused("#,O,#\n#,.\n#,#,#\n", "2:4: this row is 2 wide");
        refused("0,-1,0\n0,0,-1\n", "1:3: '-1' cannot be a cell, which is one character");
        refused("1,2,1.23457E+17\nE,.\n", "1:5: a spreadsheet may have rounded '1.23457E+17'");
        refused("1\t2\t1E+18\nE\t.\n", "1:5: a spreadsheet may have rounded '1E+18'");
        refused("1;2;123456789012345000\nE;.\n", "1:5: a spreadsheet may have rounded");
        refused("type octile\nheight 2\nwidth 2\nmap\n.@\n..\n", "1:1: no header, robot or hole shows");
        refused("type octile\nheight 3\nwidth 2\nmap\n.@\n..\n",
                "1:1: the header says 3 rows, but the file ends after 2");
        refused("type octile\nheight 1\nwidth 2\nmap\n.@\n..\n", "6:1: one row too many");
        refused("type octile\nheight 1\nmap\n.@\n",
                "3:1: a Moving AI map gives its height and its width here");
    }

    static void addOtherCharacters() {
        refused("1 O 1\n1 0 1\n1 1 1\n", "1:1: this grid is written in other characters: '1', '0'");
        refused("1 1 1\n1 0 1\n1 1 1\n", "1:1: this grid is written in other characters: '1', '0'");
        refused("My maze\n1 O 1 1\n1 0 0 1\n", "2:1: this grid is written in other characters: '1', '0'");
        refused("11111\n10001\n11111\n", "1:1: this grid is written in other characters: '1', '0'");
        refused("1\n3 3\n1O1\n101\n111\n", "3:1: this grid is written in other characters: '1', '0'");
        refused("Maze\n\n[[0, 1],\n [1, 0],\n [0, 0]]\n",
                "3:3: this grid is written in other characters: '0', '1'");
        refused("■O■\n■□■\n■■■\n", "1:1: this grid is written in other characters: '■', '□'");
        refused("&#9632;O&#9632;<br>&#9632;.&#9632;", "1:1: this grid is written in other characters: '■'");
        refused("#O#\n#.#\n###\n\n■■■\n■□■\n■■■\n",
                "5:1: this grid is written in other characters: '■', '□'");
        refused("WWWW\nW.OW\nWWWW\n", "1:1: this grid is written in other characters: 'W'");
        refused("XSX\nX.X\nXEX\n", "1:1: this grid is written in other characters: 'X', 'S', 'E'");
        refused("#S#\n#.#\n#E#\n", "1:2: 'S' and 'E' cannot both be the robot");
        refused("3 4\n####\n#SE#\n####\n", "3:2: 'S' and 'E' cannot both be the robot");
        refused("#H#\n#.#\n###\n", "1:2: this grid is written in other characters: 'H'");
        refused("+--+--+\n|     |\n+--+  +\n",
                "1:1: this grid is written in other characters: '+', '-', '|'");
    }

private slots:
    void namesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        addLinesThatMayBeRows();
        addBlanks();
        addWrappings();
        addOtherCharacters();
    }
    void namesThePlaceAndTheCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        QCOMPARE(QString::fromStdString(readBack(text.toStdString())).left(message.size()), message);
    }

    void eachReadingGivesItsMaze_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("reading");
        QTest::addColumn<QByteArray>("rows");
        const auto row = [](const char* name, const QByteArray& text, Reading reading,
                            const QByteArray& rows) {
            QTest::newRow(name) << text << static_cast<int>(reading) << rows;
        };
        row("floor", "# O\n#  \n", Reading::BlanksAreFloor, "#.O\n#..\n");
        row("spacing", "# O\n#  \n", Reading::BlanksAreSpacing, "#O\n#.\n");
        row("margin", "   \n #O\n  #\n", Reading::EdgesAreMargins, "#O\n.#\n");
        row("no margin", "   \n #O\n  #\n", Reading::BlanksAreFloor, "...\n.#O\n..#\n");
        row("gap above", "   \n #O\n  #\n", Reading::TopIsGap, ".#O\n..#\n");
        row("marks before the rows", "# #O#\n# #.#\n", Reading::PartsAreSeparate, "#O#\n#.#\n");
        row("gap", "#O#\n#.#\n\n###\n", Reading::GapsAreInside, "#O#\n#.#\n###\n");
        row("chat", "[Kim] [3:14 PM] #O#\n#.#\n", Reading::LabelsAreDropped, "#O#\n#.#\n");
        row("note in a sheet", "#,O,#,,top\n#,.,#,,\n", Reading::LabelsAreDropped, "#O#\n#.#\n");
        row("title", "Map\n#O#\n#.#\n", Reading::OtherLinesAreText, "#O#\n#.#\n");
        row("dots", "#O#\n#.#\n###\n...\n", Reading::OtherLinesAreText, "#O#\n#.#\n###\n");
        row("appends", "g.append(\"#O#\")\ng.append(\"#.#\")\n", Reading::LiteralsAsWritten, "#O#\n#.#\n");
    }
    void eachReadingGivesItsMaze() {
        QFETCH(const QByteArray, text);
        QFETCH(const int, reading);
        QFETCH(const QByteArray, rows);
        const InputFault fault = faultOf(text.toStdString());
        QCOMPARE(fault.problem, InputProblem::Ambiguous);
        QCOMPARE(std::ranges::count(fault.readings, static_cast<Reading>(reading)), 1);
        const MazeFile file = readMazes(text.toStdString(), {.readings = {static_cast<Reading>(reading)}});
        QCOMPARE(file.cases.size(), 1U);
        QCOMPARE(joined(rowsOf(file.cases[0])), rows.toStdString());
    }

    void anExactMoveCountStaysRead() {
        QCOMPARE(readMazes("1,2,1e18\nE,.\n").cases[0].moves, 1'000'000'000'000'000'000U);
        QCOMPARE(readMazes("1,2,1000000000000000000\nE,.\n").cases[0].moves, 1'000'000'000'000'000'000U);
        QCOMPARE(readMazes("1,2,1.5e3\nE,.\n").cases[0].moves, 1500U);
        QCOMPARE(readMazes("1 2 1E+18\nE.\n").cases[0].moves, 1'000'000'000'000'000'000U);
        QCOMPARE(readMazes("1,2,1.23457E+17\nE,.\n", {.moves = 3}).cases[0].moves, 3U);
    }

    void aStopEndsEveryFormat() {
        const std::stop_source stopped;
        stopped.request_stop();
        for (const char* text : {smallBoard, "O.\n", "O,.\n", "<p>O.</p>", "[\"O.\"]"})
            QCOMPARE(faultOf(text, {.stop = stopped.get_token()}).problem, InputProblem::Stopped);
    }
};

REGISTER_SUITE(RefusalTest);

}  // namespace mazestep

#include "refusal_test.moc"
