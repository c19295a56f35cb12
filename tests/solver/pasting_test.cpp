#include <mazestep/input.hpp>

#include "harness/suite.hpp"
#include "read_back.hpp"

namespace mazestep {

/// Grids as people paste them from code, web pages, spreadsheets and word processors.
class PastingTest : public QObject {
    Q_OBJECT

    static constexpr const char* board = "1\n3 3\n#O#\n#.#\n###\n";
    static constexpr const char* wide = "1\n4 4\n#O##\n#..#\n#.##\n####\n";
    static constexpr const char* twice = "2\n3 3\n#O#\n#.#\n###\n3 3\n#O#\n#.#\n###\n";
    static constexpr const char* robot = "3 4 7\n.E..\n..#.\n....\n0 0 0\n";

    static void row(const char* name, const QByteArray& text, const QByteArray& clean = board) {
        QTest::newRow(name) << text << clean;
    }

    static void addSourceCode() {
        row("Python list with comments",
            "grid = [  # the board\n    \"#O#\",  # top\n    # the middle row\n    \"#.#\",  # 1\n\n"
            "    \"###\"\n]\nprint(solve(grid))\n");
        row("list on one line", "g = ['#O#', '#.#', '###']");
        row("first row beside the bracket", "g = [\"#O#\",\n     \"#.#\",\n     \"###\"]\n");
        row("list of list()", "g = [list(\"#O#\"), list(\"#.#\"),\n list(r\"###\")]\n");
        row("tuple", "G = (\"#O#\",\n \"#.#\",\n \"###\")\nstart = (0, 0)\n");
        row("triple quotes", "s = \"\"\"\\\n    #O#\n    #.#\n    ###\n    \"\"\".split()\n");
        row("escaped line ends", "text = \"1\\n3 3\\n#O#\\n#.#\\n###\\n\"\n");
        row("C concatenation",
            "const char *in =\n  \"3 4 7\\n\"\n  \".E..\\n\" /* robot */\n  \"..#.\\n\"\n"
            "  \"....\\n\"\n  \"0 0 0\\n\";\n",
            robot);
        row("C array",
            "#include <stdio.h>\nint n = 3;\nchar g[3][4] = {\n  \"#O#\", // top\n  \"#.#\",\n"
            "  \"###\"\n};\n");
        row("C array with named sizes", "char g[N][M] =\n{\n  {\"#O#\"},\n  {\"#.#\"},\n  {\"###\"}\n};\n");
        row("C characters", "char g[3][3] = {{'#','O','#'},\n{'#','.','#'},\n{'#','#','#'}};\n");
        row("C flat characters", "char g[] = {\n'#','O','#',\n'#','.','#',\n'#','#','#'};\n");
        row("C++ vector", "vector<string> g{\"#O#\", \"#.#\", \"###\"};\n");
        row("C++ raw string", "auto s = R\"(#O#\n#.#\n###)\";\n");
        row("Java", "String[] g = new String[] {\n\t\"#O#\",\n\t\"#.#\",\n\t\"###\",\n};\n");
        row("Java toCharArray",
            "char[][] g = {\n\"#O#\".toCharArray(),\n\"#.#\".toCharArray(),\n"
            "\"###\".toCharArray()};\n");
        row("Java deepToString", "[[#, O, #], [#, ., #], [#, #, #]]\n");
        row("Java plus", "String s = \"#O#\\n\" +\n  \"#.#\\n\"\n  + \"###\";\n");
        row("Kotlin", "val g = listOf(\n \"#O#\",\n \"#.#\",\n \"###\")\n");
        row("Rust", "let g: [&str; 3] = [\"#O#\", \"#.#\", \"###\"];\n");
        row("Rust vec", "let g = vec![\n vec!['#','O','#'],\n vec!['#','.','#'],\n vec!['#','#','#'],\n];\n");
        row("Go", "g := []string{\n\t\"#O#\",\n\t\"#.#\",\n\t\"###\",\n}\n");
        row("JavaScript template", "const g = `#O#\n#.#\n###`.split(\"\\n\");\n");
        row("Java List.of", "var g = List.of(\"#O#\", \"#.#\", \"###\");\n");
        row("Java toString", "[#O#, #.#, ###]\n");
        row("plus between lines", "s = (\"#O#\" +\n  \"#.#\" +\n  \"###\")\n");
        row("split at blanks", "g = \"#O# #.# ###\".split()\n");
        row("join", "s = \"\\n\".join([\"#O#\", \"#.#\", \"###\"])\n");
        row("a loop that only lists the rows", "g = [list(row) for row in [\"#O#\", \"#.#\", \"###\"]]\n");
        row("NumPy with a type", "g = np.array([\"#O#\", \"#.#\", \"###\"], dtype=str)\n");
        row("typed Python",
            "g: list[str] = [\"#O#\", \"#.#\", \"###\"]\nprint(len(g), g[0][1] == 'O', \"...\")\n");
        row("inside a function",
            "int main()\n{\n  const char WALL = '#';\n  string g[3] = {\"#O#\", \"#.#\", \"###\"};\n"
            "  return 0;\n}\n");
        row("two lists", "a = [\"#O#\", \"#.#\", \"###\"]\nb = [\"#O#\", \"#.#\", \"###\"]\n", twice);
        row("list of boards", "[[\"#O#\", \"#.#\", \"###\"], [\"#O#\", \"#.#\", \"###\"]]", twice);
        row("JSON object",
            "{\n \"name\": \"one\",\n \"size\": 3,\n \"wall\": \"#\",\n \"grid\": [\n  \"#O#\",\n"
            "  \"#.#\",\n  \"###\"\n ],\n \"answer\": \"U\"\n}\n");
        row("JSON on one line", "{\"rows\":3,\"start\":[1,1],\"grid\":[\"#O#\",\"#.#\",\"###\"]}");
        row("JSON input",
            "{\"input\": \"3 4 7\\r\\n.E..\\r\\n..#.\\r\\n....\\r\\n0 0 0\\r\\n\", \"output\": \"3 1 W\\n\"}",
            robot);
        row("JSON a cell a line", "[\n [\n  \"O\",\n  \".\"\n ],\n [\n  \"#\",\n  \" \"\n ]\n]\n",
            "1\n2 2\nO.\n#.\n");
        row("LeetCode",
            "Input: grid = [[\"#\",\"O\",\"#\"],[\"#\",\".\",\"#\"],[\"#\",\"#\",\"#\"]], k = 3\n"
            "Output: 1\n");
        row("NumPy", "[['#' 'O' '#']\n ['#' '.' '#']\n ['#' '#' '#']]\n");
        row("printed rows", "['#', 'O', '#']\n['#', '.', '#']\n['#', '#', '#']\n");
        row("YAML", "grid:\n  - \"#O#\"\n  - \"#.#\"\n  - \"###\"\n");
        row("quoted rows", "\"#O#\",\n\"#.#\",\n\"###\"\n");
        row("quoted rows with floor at the edge", "[\" #O\",\n \"   \",\n \" # \"]",
            "1\n3 3\n.#O\n...\n.#.\n");
        row("curly quotes", "[“#O#”,\n“#.#”,\n“###”]\n");
        row("comments after plain lines", "3 4 7 // H W L\n.E.. // robot\n..#.\n....\n", robot);
    }

    static void addMarkup() {
        row("pre and code", "<pre class=\"sample\"><code>#O#\n#.#\n###</code></pre>\n");
        row("pre that ends in a row of floor", "<pre>#O\n  </pre>", "1\n2 2\n#O\n..\n");
        row("br", "<p>#O#<br>#.#<br/>\n###<BR /></p>");
        row("div a line",
            "<pre><div class=\"test-example-line\">1</div><div class=\"a\">3 "
            "3</div><div>#O#</div><div>#.#</div><div>###</div></pre>");
        row("paragraphs", "<p>#O#</p>\n<p>#.#</p>\n<p>###</p>\n");
        row("two blocks", "<pre>#O#\n#.#\n###</pre>\n<pre>#O#\n#.#\n###</pre>\n", twice);
        row("coloured spans", "<pre>#<span style=\"color:#f00\">O</span>#\n#<b>.</b>#\n###</pre>");
        row("entities", "3&#32;4&nbsp;7\n.&gt;..\n..&#x23;.\n&hellip;.\n", robot);
        row("a robot that looks like a tag", "<pre>1 3 10<sup>2</sup>\n.<.</pre>", "1 3 100\n.W.\n0 0 0\n");
        row("whole page",
            "<!DOCTYPE html>\n"
            "<html><head><title>Maze</title><style>td { color: #fff }</style></head>\n"
            "<body><h1>Map</h1>\n<table>\n <tbody>\n  <tr>\n   <td>#</td>\n   <td>O</td>\n"
            "   <td>#</td>\n  </tr>\n  <tr><td>#</td> <td>&nbsp;</td> <td><p>#</p></td></tr>\n"
            "  <tr><th>#</th><td>#</td><td>#</td></tr>\n </tbody>\n</table></body></html>\n");
        row("no-break spaces as floor", "#O##<br>#&nbsp;&nbsp;#<br>#&nbsp;##<br>####", wide);
        row("Markdown table", "| # | O | # |\n|---|:-:|---|\n| # |   | # |\n| # | # | # |\n");
        row("Markdown table with no heading", "| | | |\n|-|-|-|\n|#|O|#|\n|#|.|#|\n|#|#|#|\n");
        row("Markdown quote", "> 3 4 7\n> .E..\n> ..#.\n> ....\n", robot);
        row("Markdown bullets", "* #O#\n* #.#\n* ###\n");
        row("Markdown code spans", "`#O#`  \n`#.#`  \n`###`\n");
        row("Markdown bold", "**#O#**\n**#.#**\n**###**\n");
        row("Markdown escapes", "\\#O#\\\n\\#.#\\\n\\###\n");
        row("chat fence", "```#O#\n#.#\n###```\n");
        row("Markdown headings", "## Sample input\n#O##\n#..#\n#.##\n####\n## Output\nLU\n", wide);
    }

    static void addSheetsAndText() {
        row("semicolons and quotes", "\"#\";\"O\";\"#\"\r\n\"#\";\"\";\"#\"\r\n\"#\";\"#\";\"#\"\r\n");
        row("sheet with a title and headers", "sep=,\nMy maze,,,\n3,4,7,\n,E,,\n,,#,\n,,,\n0,0,0,\n", robot);
        row("sheet with a quoted header",
            "\"3\",\"4\",\"7\"\n\".\",\"E\",\".\",\".\"\n\".\",\".\",\"#\",\".\"\n"
            "\".\",\".\",\".\",\".\"\n",
            robot);
        row("sheet of two widths",
            "2,,,\n3,3,,\n#,O,#,\n#,,#,\n#,#,#,\n,,,\n4,4,,\n#,O,#,#\n#,,,#\n#,,#,#\n#,#,#,#\n",
            "2\n3 3\n#O#\n#.#\n###\n4 4\n#O##\n#..#\n#.##\n####\n");
        row("sheet with an empty row", "#,O,#\n,,\n,#,\n", "1\n3 3\n#O#\n...\n.#.\n");
        row("sheet with an empty last row", "#\tO\t\n\t\t\n", "1\n2 3\n#O.\n...\n");
        row("sheet with a title as wide as its grid", "Maze,,,\nO,,,#\n,#,,\n", "1\n2 4\nO..#\n.#..\n");
        row("walled blanks from cell B2", ",,,,\n,#,O,#,#\n,#,,,#\n,#,,#,#\n,#,#,#,#\n", wide);
        row("sheet with two boards", "#,O,#\n#,,#\n#,#,#\n,,\n#,O,#\n#,,#\n#,#,#\n", twice);
        row("sheet with a margin", ",,,\n,#,O,#\n,#,.,#\n,#,#,#\n");
        row("Excel's hint", "sep=;\nO;.;.;.\n", "1\n1 4\nO...\n");
        row("escapes without quotes", "3 3\\n#O#\\n#.#\\n###\\n");
        row("sheet with a line of spaces below", "#,O,#\n,,\n,#,\n   \n", "1\n3 3\n#O#\n...\n.#.\n");
        row("sheet with spaces below its header", "3,4,7,\n   \n,E,,\n,,#,\n,,,\n", robot);
        row("trailing commas", "#, O, #,\n#, ., #,\n#, #, #,\n");
        row("rows in one column", "3 3,,\n#O#,,\n#.#,,\n###,,\n");
        row("one row of cells", "O,,#\n", "1\n1 3\nO.#\n");
        row("indented spaces as floor", "    #O##\n    #  # \n    # ##\n    ####\n", wide);
        row("spaced cells, blank floor and a header", "4 4\n# O # #\n#     #\n#   # #\n# # # #\n", wide);
        row("a header and its rows behind a tab", "\t3 4 7\n\t E  \n\t  # \n\t    \n", robot);
        row("an outline that is no rectangle", "  #O#\n### #\n#   #\n#####\n",
            "1\n4 5\n###O#\n###.#\n#...#\n#####\n");
        row("rows that are indented below their header", "4 4\n    #O##\n    #  #\n    # ##\n    ####\n",
            wide);
        row("header and spaces as floor", "3 4 7\n E  \n  # \n    \n0 0 0\n", robot);
        row("trimmed line ends below a header", "4 4\n#O##\n# #\n#\n####\n",
            "1\n4 4\n#O##\n#.#.\n#...\n####\n");
        row("full-width forms", "３　３\n＃Ｏ＃\n＃．＃\n＃＃＃\n");
        row("soft line breaks", "#O#\v#.\u200B#\u2028###");
        row("prose with brackets and quotes",
            "Sample (2) of \"BOJ 10218\", Bob's maze...\nUse \"#\" for walls, \".\" for floor.\n\n"
            "#O#\n#.#\n###\n\nAnswer (1 tilt): \"U\"\n");
        row("banner", "##### Maze #####\n#O#\n#.#\n###\n");
    }

private slots:
    void wrappingComesOff_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("clean");
        addSourceCode();
        addMarkup();
        addSheetsAndText();
    }
    void wrappingComesOff() {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, clean);
        QCOMPARE(readBack(text.toStdString()), clean.toStdString());
    }

    void twoRobotsInTwoMazesAreNoStartAndEnd() {
        QCOMPARE(readMazes("Two mazes\n\nS.\n..\n\n.E\n..\n", {.moves = 1}).cases.size(), 2U);
    }

    void saysWhichFormatItWas() {
        const auto formatOf = [](std::string_view text) {
            return readMazes(text, {.kind = Kind::Tilt}).format;
        };
        QCOMPARE(formatOf(board), TextFormat::Judge);
        QCOMPARE(formatOf("A “title”, too\r\n1 3\r\nO . .\r\n"), TextFormat::Judge);
        QCOMPARE(formatOf("O.\n..\n"), TextFormat::BareGrid);
        QCOMPARE(formatOf("<pre>\n1 2\nO.\n</pre>\n"), TextFormat::Wrapped);
        QCOMPARE(formatOf("s = \"\"\"\n1 2\nO.\n\"\"\"\n"), TextFormat::Wrapped);
        QCOMPARE(formatOf("2 3\n# O\n###\n"), TextFormat::Wrapped);
        QCOMPARE(formatOf("O,.\n.,.\n"), TextFormat::Spreadsheet);
        QCOMPARE(formatOf("1\t2\nO\t.\n"), TextFormat::Spreadsheet);
        QCOMPARE(formatOf("type octile\nheight 1\nwidth 2\nmap\n.@\n"), TextFormat::MovingAi);
        QCOMPARE(readMazes("1 2\nOx\n", {.legend = {.free = "x"}}).format, TextFormat::OwnLegend);
        QVERIFY(isWritable(TextFormat::Judge) && !isWritable(TextFormat::Spreadsheet));
    }

    void saysWhichLinesItRead() {
        const MazeFile sheet = readMazes("My maze,,\n#,O,#\n#,,#\n#,#,#\n,,\nThe end,,\n");
        QCOMPARE(sheet.formatName.text(), "a spreadsheet");
        QCOMPARE(sheet.lines, (LineSpan{2, 4}));
        QCOMPARE(readMazes("g = [\n '#O',\n '#.',\n]\n").lines, (LineSpan{2, 3}));
        QCOMPARE(readMazes("Title\n\n1\n1 2\nO.\n\nU\n").lines, (LineSpan{3, 5}));
        QCOMPARE(readMazes(twice).lines, (LineSpan{1, 9}));
    }

    void warnsOfABoardWithNoFreeCell() {
        QVERIFY(readMazes(board).warnings.empty());
        const MazeFile file = readMazes("1 2\nO.\n1 2\nO#\n");
        QVERIFY(file.notes.empty());
        QCOMPARE(file.warnings.at(0).text(), "case 2 has no free cell, so its answer is the empty line");
        QCOMPARE(readMazes("1 1\nO\n1 2\nO#\n").warnings.size(), 1U);
    }

    void notesCountTheLinesOfTheSource() {
        QCOMPARE(readMazes("<h1>The maze</h1><p>1 2<br>O.</p>\n\nThe end\n").notes.at(1).text(),
                 "skipped line 3: not part of a maze");
    }
};

REGISTER_SUITE(PastingTest);

}  // namespace mazestep

#include "pasting_test.moc"
