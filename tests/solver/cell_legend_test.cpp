#include <mazestep/input.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "read_back.hpp"

Q_DECLARE_METATYPE(mazestep::CellLegend)

namespace mazestep {

/// Grids in other characters.
class CellLegendTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCells_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<CellLegend>("legend");
        QTest::addColumn<QByteArray>("clean");
        const auto row = [](const char* name, const QByteArray& text, const CellLegend& legend,
                            const QByteArray& clean = "1\n3 3\n#O#\n#.#\n###\n") {
            QTest::newRow(name) << text << legend << clean;
        };
        const CellLegend digits{.wall = "1", .free = "0", .hole = "2"};
        row("digits with headers", "1\n3 3\n121\n101\n111\n", digits);
        row("digits that look like a header", "1 1 1\n1 0 2\n1 1 1\n", digits, "1\n3 3\n###\n#.O\n###\n");
        row("digits that look like a count", "111\n102\n111\n", digits, "1\n3 3\n###\n#.O\n###\n");
        row("zeros that look like the end", "2 3 5\n0 E 1\n0 0 0\n0 0 0\n", {.wall = "1", .free = "0"},
            "2 3 5\n.E#\n...\n0 0 0\n");
        row("a column that starts with zero", "0\n1\n2\n", digits, "1\n3 1\n.\n#\nO\n");
        row("one as floor", "0,O,0\n0,1,0\n0,0,0\n", {.wall = "0", .free = "1"});
        row("C matrix", "int g[3][3] = {\n {1, 2, 1}, // 0\n {1, 0, 1},\n {1, 1, 1}\n};\nint n = 1;\n",
            digits);
        row("Python matrix", "g = [[1,2,1],  # 0\n     [1,0,1],\n     [1,1,1]]\nstart = (1, 1)\n", digits);
        row("NumPy matrix", "array([[1, 2, 1],\n       [1, 0, 1],\n       [1, 1, 1]])\n", digits);
        row("MATLAB", "A = [1 2 1; 1 0 1; 1 1 1];\n", digits);
        row("JSON numbers", "{\"n\": 2, \"grid\": [\n [\n  2,\n  0\n ],\n [\n  1,\n  0\n ]\n]}\n", digits,
            "1\n2 2\nO.\n#.\n");
        row("strings of digits", "[\"121\", \"101\", \"111\"]", digits);
        row("emoji with and without selectors", "⬛\uFE0F🕳⬛\n⬛⬜\uFE0F⬛\uFE0F\n⬛⬛⬛\n",
            {.wall = "⬛", .free = "⬜\uFE0F", .hole = "🕳\uFE0F"});
        row("keycaps and joined emoji",
            "1\uFE0F\u20E3🏴\u200D☠\uFE0F1\uFE0F\u20E3\n1\uFE0F\u20E3🏴1\uFE0F\u20E3\n"
            "1\uFE0F\u20E31\uFE0F\u20E31\uFE0F\u20E3\n",
            {.wall = "1\uFE0F\u20E3", .free = "🏴", .hole = "🏴\u200D☠\uFE0F"});
        row("Hangul", "벽 구 벽\n벽 길 벽\n벽 벽 벽\n", {.wall = "벽", .free = "길", .hole = "구"});
        row("JSON escapes",
            "[\"\\u25a0\\ud83d\\udd73\\u25a0\", \"\\u25a0.\\u25a0\", \"\\u25a0\\u25a0\\u25a0\"]",
            {.wall = "■", .hole = "🕳"});
        row("swapped meanings", ".O.\n.#.\n...\n", {.wall = ".", .free = "#"});
        row("robot letters as cells", "WEW\nWSW\nWWW\n", {.wall = "W", .free = "S", .hole = "E"});
        row("blocks and spaces", "█O██\n█  █\n█ ██\n████\n", {.wall = "█"},
            "1\n4 4\n#O##\n#..#\n#.##\n####\n");
        row("a space named as floor", " #O\n  #\n#\n", {.free = " "}, "1\n3 3\n.#O\n..#\n#..\n");
        row("a marked start among spaces", "#B##\n#A #\n####\n", {.free = "A", .hole = "B"},
            "1\n3 4\n#O##\n#..#\n####\n");
        row("line art", "+O+\n| |\n+-+\n", {.wall = "+-|"});
        row("separators as cells", ";O;\n;,;\n;;;\n", {.wall = ";", .free = ","});
        row("Moving AI with a hole", "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n@GOW\r\nT.S@\r\n@.TT\r\n",
            {.hole = "G"}, "1\n3 4\n#O##\n#..#\n#.##\n");
    }
    void namesTheCells() {
        QFETCH(const QByteArray, text);
        QFETCH(const CellLegend, legend);
        QFETCH(const QByteArray, clean);
        QCOMPARE(readBack(text.toStdString(), {.legend = legend}), clean.toStdString());
    }

    void theFaultNamesTheCharacters() {
        const InputFault blocks = faultOf("Title\n\n#O#\n■□■\n■□■\n");
        QCOMPARE(blocks.problem, InputProblem::LegendNeeded);
        QCOMPARE(blocks.line, 4U);
        QCOMPARE(blocks.foreign, (std::vector<std::string>{"■", "□"}));

        const InputFault slip = faultOf("#O#\n#x#\n###\n");
        QCOMPARE(slip.problem, InputProblem::Malformed);
        QCOMPARE(slip.foreign, std::vector<std::string>{"x"});
    }

    void aCharacterHasOneMeaning() {
        QCOMPARE(readBack("O■\n", {.legend = {.wall = "x■", .free = "■"}}),
                 "1:1: the legend gives '■' two meanings");
    }

    void aRowOfZerosIsNotTheEndMark() {
        QCOMPARE(readBack("1 E 0\n0 0 0\n", {.moves = 5, .legend = {.wall = "1", .free = "0"}}),
                 "2 3 5\n#E.\n...\n0 0 0\n");
    }

    void anEditorMayOpenAMazeWithNoRobot() {
        const char* map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
        ReadOptions options{.kind = Kind::Robot, .moves = 7};
        QCOMPARE(readBack(map, options), "1:1: this maze has no robot: one cell must be N, E, S or W");
        options.acceptsNoRobot = true;
        QCOMPARE(readMazes(map, options).cases, std::vector{mazeOf({"...#", "###."}, 7)});
        QCOMPARE(readMazes("..\n#.\n", options).cases, std::vector{mazeOf({"..", "#."}, 7)});
    }
};

REGISTER_SUITE(CellLegendTest);

}  // namespace mazestep

#include "cell_legend_test.moc"
