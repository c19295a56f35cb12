#include <QImageReader>
#include <QXmlStreamReader>

#include "harness/files.hpp"
#include "harness/mazes.hpp"
#include "harness/process.hpp"
#include "harness/suite.hpp"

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
