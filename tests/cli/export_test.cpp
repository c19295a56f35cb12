#include <QFile>
#include <QImageReader>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <mazestep/output.hpp>

#include "harness/files.hpp"
#include "harness/mazes.hpp"
#include "harness/process.hpp"
#include "harness/suite.hpp"
#include "judge/generate.hpp"

namespace mazestep {

/// mazestep --export, with no display.
class ExportTest : public QObject {
    Q_OBJECT

    Finished exportAs(const QString& name, const QByteArray& maze, const QStringList& options = {}) const {
        return runProcess(programPath("mazestep"),
                          QStringList{"--export", scratch_.filePath(name), "-"} + options, maze);
    }

    static QString textOfSvg(const QString& path) {
        QXmlStreamReader xml(contentsOf(path));
        QStringList texts;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts << xml.readElementText();
        return xml.hasError() ? xml.errorString() : texts.join('|');
    }

    /// A page's text has single spaces.
    QStringList pagesOfPdf(const QString& name) const {
        QStringList pages =
            runProcess("pdftotext", {"-layout", scratch_.filePath(name), "-"}).output.split('\f');
        pages.removeLast();
        for (QString& page : pages) page = page.simplified();
        return pages;
    }

    static QByteArray manyRings(int count) {
        QByteArray text;
        for (int moves = 1; moves <= count; ++moves)
            text += "3 3 " + QByteArray::number(moves) + "\nE..\n.#.\n...\n";
        return text + "0 0 0\n";
    }

    Scratch scratch_;

private slots:
    void aStillShowsTheStepAskedFor() {
        const auto still = [&](const QStringList& options) {
            return exportAs("still.png", ringMaze, options).code == 0 ? QImage(scratch_.filePath("still.png"))
                                                                      : QImage();
        };
        const QImage last = still({});
        QVERIFY(last.width() > 1000);
        QCOMPARE(still({"--at", "16"}), last);
        QVERIFY(still({"--at", "3"}) != last);
    }

    void aPictureExplainsItself() {
        QCOMPARE(exportAs("robot.svg", ringMaze, {"--at", "3"}).code, 0);
        for (const char* part : {"Step 3", "period 8", "1 + (16 - 1) mod 8 = 8", "cycle entry",
                                 "blocked E, turned S, moved to 2 3"})
            VERIFY_CONTAINS(textOfSvg(scratch_.filePath("robot.svg")), part);
        QCOMPARE(exportAs("tilt.svg", smallBoard).code, 0);
        for (const char* part : {"Step 2", "|L|U|", "possible ball"})
            VERIFY_CONTAINS(textOfSvg(scratch_.filePath("tilt.svg")), part);
    }

    void aNameStaysText() {
        NEEDS_POSIX("angle brackets and control characters in file names");
        const QString input = scratch_.write("<b>&%2\x01미로]]>", ringMaze);
        QCOMPARE(runProcess(programPath("mazestep"), {"--export", scratch_.filePath("name.svg"), input}).code,
                 0);
        VERIFY_CONTAINS(textOfSvg(scratch_.filePath("name.svg")).remove('|'), "<b>&%2�미로]]>, case 1");
    }

    void aGifMoves() {
        for (const char* maze : {ringMaze, smallBoard}) {
            QCOMPARE(exportAs("run.gif", maze).code, 0);
            QImageReader gif(scratch_.filePath("run.gif"));
            QVERIFY(gif.imageCount() > 10);
            const QImage first = gif.read();
            QVERIFY(gif.read() != first);
        }
    }

    void aLongWideRunIsSampledDown() {
        QCOMPARE(exportAs("long.gif", "1 9000 5\nE" + QByteArray(8999, '.')).code, 0);
        const QImageReader gif(scratch_.filePath("long.gif"));
        QVERIFY(gif.imageCount() > 200 && gif.imageCount() <= 300);
        QVERIFY(gif.size().width() < 900);
    }

    void aWorksheetKeepsItsKeyOnPagesOfItsOwn() {
        NEEDS_PROGRAM("pdftotext");
        constexpr int count = 14;
        QCOMPARE(exportAs("sheet.pdf", manyRings(count)).code, 0);
        const QStringList pages = pagesOfPdf("sheet.pdf");
        const QStringList key = pages.filter("Answer key");
        const QStringList questions = pages.first(pages.size() - key.size());
        QCOMPARE(questions.size(), 3);
        QCOMPARE(pages.last(key.size()), key);
        const QStringList answers = runCli({"solve", "-"}, manyRings(count)).output.split('\n');
        for (int number = 1; number <= count; ++number) {
            VERIFY_CONTAINS(questions.join(' '), QString("Case %1 L = %1 ").arg(number));
            VERIFY_CONTAINS(key.join(' '), QString("Case %1: %2").arg(number).arg(answers[number - 1]));
            QVERIFY(!questions.join(' ').contains(answers[number - 1]));
        }

        QCOMPARE(exportAs("hidden.pdf", manyRings(count), {"--hide-answers"}).code, 0);
        QCOMPARE(pagesOfPdf("hidden.pdf"), questions);

        QCOMPARE(exportAs("one.pdf", manyRings(count), {"--case", "9"}).code, 0);
        QCOMPARE(pagesOfPdf("one.pdf").join(' ').count("Case "), 2);
        VERIFY_CONTAINS(pagesOfPdf("one.pdf").back(), "Case 9: " + answers[8]);
    }

    void aWorksheetCanBeHandedOutAsItIs() {
        NEEDS_PROGRAM("pdftotext");
        QCOMPARE(exportAs("week.pdf", ringMaze, {"--title", "Week <3>\n%1", "--paper", "letter"}).code, 0);
        const QString page = pagesOfPdf("week.pdf").front();
        for (const char* part :
             {"Week <3> %1", "Name", "Worked example", "Tail Period L folds to", "Your answer"})
            VERIFY_CONTAINS(page, part);
        VERIFY_CONTAINS(runProcess("pdfinfo", {scratch_.filePath("week.pdf")}).output, "612 x 792 pts");
        QCOMPARE(exportAs("week.pdf", ringMaze, {"--paper", "a5"}).code, 2);
    }

    void theWorkedExampleIsNoneOfTheExercises() {
        NEEDS_PROGRAM("pdftotext");
        const auto exampleBeside = [&](const QByteArray& mazes) {
            exportAs("example.pdf", mazes, {"--hide-answers"});
            return pagesOfPdf("example.pdf").front().section("Worked example", 1).section("Case 1", 0, 0);
        };
        std::vector<Maze> candidates(60);
        for (std::uint64_t seed = 0; seed < candidates.size(); ++seed)
            candidates[seed] = *generateCase({.seed = seed, .size = Size{5, 5}, .level = Level::Easy}, 0);
        const QString usual = exampleBeside(ringMaze);
        VERIFY_CONTAINS(usual, "so the tail is 3");
        QVERIFY(exampleBeside(fileText(Kind::Robot, candidates).c_str()) != usual);
    }

    void noTextOfAWorksheetIsUnderEightPointsOrOffThePage() {
        NEEDS_PROGRAM("pdftohtml");
        const QRegularExpression font("<fontspec [^>]*size=\"(\\d+)\"");
        const QRegularExpression box(
            "<text top=\"(\\d+)\" left=\"(\\d+)\" width=\"(\\d+)\" height=\"(\\d+)\"");
        for (const char* file : {"robot.txt", "robot-long.txt", "tilt.txt", "tilt-xhae.txt"}) {
            for (const char* view : {"watch", "explain", "filmstrip"}) {
                const QByteArray mazes = contentsOf(sourcePath("resources/examples/") + file);
                QCOMPARE(exportAs("sizes.pdf", mazes, {"--view", view, "--paper", "letter"}).code, 0);
                const QString xml = runProcess("pdftohtml", {"-xml", "-i", "-stdout", "-zoom", "3",
                                                             scratch_.filePath("sizes.pdf")})
                                        .output;
                QVERIFY(xml.count(font) > 3 && xml.count(box) > 30);
                for (const QRegularExpressionMatch& match : font.globalMatch(xml))
                    QVERIFY2(match.captured(1).toInt() >= 3 * 8, file);
                for (const QRegularExpressionMatch& match : box.globalMatch(xml))
                    QVERIFY2(match.captured(1).toInt() + match.captured(4).toInt() < 3 * 775 &&
                                 match.captured(2).toInt() + match.captured(3).toInt() < 3 * 590,
                             file);
            }
        }
    }

    void aLongAnswerIsWholeInTheKey() {
        NEEDS_PROGRAM("pdftotext");
        QByteArray snake = "O" + QByteArray(1499, '.') + "\n";
        snake += QByteArray(1500, '.') + "\n";
        for (int column = 1; column < 1500; column += 2) snake[column + (column % 4 == 1 ? 0 : 1501)] = '#';
        snake.prepend("1\n2 1500\n");
        const QString answer = runCli({"solve", "--max-tilts", "none"}, snake).output.trimmed();
        QVERIFY(answer.size() > 1000);
        QCOMPARE(exportAs("long.pdf", snake, {"--max-tilts", "none"}).code, 0);
        VERIFY_CONTAINS(pagesOfPdf("long.pdf").join(' ').remove(' '), answer);
    }

    void aFilmstripNumbersItsRowsAndSplitsNoCoordinate() {
        const QByteArray mazes = runCli({"generate", "--kind", "robot", "--seed", "1", "--size", "12x12",
                                         "--count", "8", "--shape", "corridors"})
                                     .output.toUtf8();
        for (int number = 1; number <= 8; ++number) {
            QCOMPARE(
                exportAs("film.svg", mazes, {"--view", "filmstrip", "--case", QString::number(number)}).code,
                0);
            const QString text = textOfSvg(scratch_.filePath("film.svg"));
            VERIFY_CONTAINS(text, "|10|12|");
            QVERIFY2(!text.contains(QRegularExpression("(to|at) \\d+\\|")), qPrintable(text));
        }
    }

    void aWorksheetWithoutAnswersSolvesNothing() {
        NEEDS_PROGRAM("pdftotext");
        const QStringList options{"--hide-answers", "--max-tilts", "none", "--time-limit", "0.001"};
        QCOMPARE(exportAs("hard.pdf", hardBoardFile().c_str(), options).code, 0);
        VERIFY_CONTAINS(pagesOfPdf("hard.pdf").join(' '), "No tilt limit; the judge's is 10.");
        QCOMPARE(exportAs("hard.pdf", hardBoardFile().c_str(), options.mid(1)).code, 3);
        VERIFY_CONTAINS(pagesOfPdf("hard.pdf").back(), "Time ran out.");
    }

    void aWorksheetStatesTheTiltLimit() {
        NEEDS_PROGRAM("pdftotext");
        QCOMPARE(exportAs("limit.pdf", smallBoard, {"--hide-answers"}).code, 0);
        VERIFY_CONTAINS(pagesOfPdf("limit.pdf").join(' '), "The most tilts allowed: 10.");
    }

    void aHiddenAnswerLeavesOnlyTheQuestion() {
        QCOMPARE(exportAs("robot.svg", ringMaze, {"--hide-answers"}).code, 0);
        const QString robot = textOfSvg(scratch_.filePath("robot.svg"));
        for (const char* part : {"L = 16", "Step 0"}) VERIFY_CONTAINS(robot, part);
        for (const char* part : {"1 1 N", "period", "cycle"}) QVERIFY2(!robot.contains(part), part);
        QCOMPARE(exportAs("tilt.svg", smallBoard, {"--hide-answers"}).code, 0);
        const QString tilt = textOfSvg(scratch_.filePath("tilt.svg"));
        for (const char* part : {"|L|", "LU", "Length"}) QVERIFY2(!tilt.contains(part), part);
    }

    void aFilmstripShowsEveryStep() {
        QCOMPARE(exportAs("tilt.svg", smallBoard, {"--view", "filmstrip"}).code, 0);
        for (const char* part : {"|LU|", "|Step 0|", "|Step 1: L|", "|Step 2: U|"})
            VERIFY_CONTAINS(textOfSvg(scratch_.filePath("tilt.svg")), part);
        QCOMPARE(exportAs("robot.svg", ringMaze, {"--view", "filmstrip"}).code, 0);
        for (const char* part : {"|Step 0: start|", "|Step 1: cycle entry|", "|Step 5: cycle|",
                                 "|Step 9: lap complete|", "|Step 16: the answer|"})
            VERIFY_CONTAINS(textOfSvg(scratch_.filePath("robot.svg")), part);
    }

    void anExplanationIsWiderThanItsBoard() {
        QCOMPARE(exportAs("watch.png", smallBoard).code, 0);
        QCOMPARE(exportAs("explain.png", smallBoard, {"--view", "explain"}).code, 0);
        QVERIFY(QImage(scratch_.filePath("explain.png")).width() >
                QImage(scratch_.filePath("watch.png")).width());
        QCOMPARE(exportAs("explain.gif", ringMaze, {"--view", "explain"}).code, 0);
        QVERIFY(QImageReader(scratch_.filePath("explain.gif")).imageCount() > 10);
    }

    void theGroundIsAsChosen() {
        const auto corner = [&](const QStringList& options) {
            exportAs("ground.png", smallBoard, options);
            return QImage(scratch_.filePath("ground.png")).pixelColor(0, 0);
        };
        QVERIFY(corner({"--theme", "light"}).lightness() > 200);
        QVERIFY(corner({"--theme", "dark"}).lightness() < 50);
        QCOMPARE(corner({"--board-only"}), QColor(Qt::white));
        QCOMPARE(corner({"--transparent", "--board-only"}).alpha(), 0);
        QCOMPARE(exportAs("bare.svg", smallBoard, {"--board-only", "--at", "0"}).code, 0);
        QCOMPARE(textOfSvg(scratch_.filePath("bare.svg")), "");
    }

    void everySvgFontEndsInAGenericFamily() {
        QCOMPARE(exportAs("font.svg", ringMaze).code, 0);
        const QByteArray svg = contentsOf(scratch_.filePath("font.svg"));
        QVERIFY(svg.count("<text ") > 5);
        QCOMPARE(svg.count(", sans-serif\""), svg.count("<text "));
        QVERIFY(!svg.contains("Sans Serif"));
    }

    void theTailOfAnSvgIsDashed() {
        QCOMPARE(exportAs("tail.svg", "2 4 9\nE...\n##..\n").code, 0);
        // The lanes are drawn in units of a cell, so a dash of 1 or more would fill its cell.
        VERIFY_CONTAINS(contentsOf(scratch_.filePath("tail.svg")), "stroke-dasharray=\"0.");
    }

    void otherLimitsAreNamed() {
        const auto text = [&](const QByteArray& maze, const QString& limit) {
            exportAs("limit.svg", maze, {"--max-tilts", limit});
            return textOfSvg(scratch_.filePath("limit.svg"));
        };
        VERIFY_CONTAINS(text(smallBoard, "1"), "Tilt limit 1; the judge's is 10.");
        QVERIFY(!text(smallBoard, "10").contains("judge"));
        QVERIFY(!text(ringMaze, "1").contains("judge"));
        VERIFY_CONTAINS(exportAs("bare.png", smallBoard, {"--max-tilts", "1", "--board-only"}).errors,
                        "Tilt limit 1;");
        VERIFY_CONTAINS(QImage(scratch_.filePath("bare.png")).text("Comment"), "Tilt limit 1;");
    }

    void allCasesMakeNumberedFilesButSpareTheMazes() {
        const Scratch folder;
        const QString input = folder.write("in-10.svg", manyRings(10));
        const auto run = [&](const QString& name) {
            return runProcess(programPath("mazestep"),
                              {"--export", folder.filePath(name), input, "--case", "all"})
                .code;
        };
        QCOMPARE(run("in.svg"), 2);
        QCOMPARE(folder.names(), QStringList{"in-10.svg"});
        QCOMPARE(contentsOf(input), manyRings(10));
        QCOMPARE(run("out.svg"), 0);
        QCOMPARE(folder.names().size(), 11);
        VERIFY_CONTAINS(textOfSvg(folder.filePath("out-07.svg")), "case 7");
    }

    void senselessOptionsAreRefusedByName() {
        const auto refusal = [&](const QString& name, const QString& options) {
            const Finished finished = exportAs(name, ringMaze, options.split(' '));
            return finished.code == 2 && !QFile::exists(scratch_.filePath(name)) ? finished.errors
                                                                                 : "accepted";
        };
        VERIFY_CONTAINS(refusal("no.gif", "--view filmstrip"), "is a still");
        VERIFY_CONTAINS(refusal("no.gif", "--transparent"), "--transparent");
        VERIFY_CONTAINS(refusal("no.png", "--view filmstrip --at 1"), "--at");
        VERIFY_CONTAINS(refusal("no.png", "--view filmstrip --hide-answers"), "--hide-answers");
        VERIFY_CONTAINS(refusal("no.png", "--view explain --hide-answers"), "--hide-answers");
        VERIFY_CONTAINS(refusal("no.png", "--at 16 --hide-answers"), "give away");
        VERIFY_CONTAINS(refusal("no.pdf", "--at 1"), "--at");
        VERIFY_CONTAINS(refusal("no.png", "--theme blue"), "neither light nor dark");
        VERIFY_CONTAINS(refusal("no.png", "--view film"), "none of watch");
        VERIFY_CONTAINS(runProcess(programPath("mazestep"), {"--board-only"}).errors,
                        "--board-only is for --export");
    }

    void aFailureLeavesNoFile() {
        const QStringList before = scratch_.names();
        QCOMPARE(exportAs("bad.png", "1 2 1\n..").code, 2);
        QCOMPARE(exportAs("bad.bmp", ringMaze).code, 2);
        QCOMPARE(exportAs("bad.png", ringMaze, {"--case", "2"}).code, 2);
        QCOMPARE(exportAs("bad.png", smallBoard, {"--at", "3"}).code, 2);
        QCOMPARE(exportAs("missing/bad.png", ringMaze).code, 2);
        QCOMPARE(scratch_.names(), before);
    }
};

REGISTER_SUITE(ExportTest);

}  // namespace mazestep

#include "export_test.moc"
