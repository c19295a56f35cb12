#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>

#include "app/user.hpp"
#include "export/export_files.hpp"

namespace mazestep {

class SharingTest : public QObject {
    Q_OBJECT

    static void exportAs(User& user, int format) {
        user.press("Ctrl+P");
        auto& formats = user.find<QComboBox>("exportFormat");
        formats.setCurrentIndex(format);
        emit formats.activated(format);
        user.click("exportNow");
    }

private slots:
    void exportsEachFormat() {
        User user;
        user.open(ringMaze);
        user.press("End");
        exportAs(user, 0);
        user.pickFile(user.scratch.filePath("still"));
        user.press("Ctrl+Shift+C");
        const QImage still(user.scratch.filePath("still.png"));
        QVERIFY(!still.isNull());
        QCOMPARE(QApplication::clipboard()->image(), still);

        exportAs(user, 1);
        user.pickFile(user.scratch.filePath("still.svg"));
        VERIFY_CONTAINS(contentsOf(user.scratch.filePath("still.svg")), "Step 16");

        exportAs(user, 2);
        user.pickFile(user.scratch.filePath("lap.gif"));
        QVERIFY(QImageReader(user.scratch.filePath("lap.gif")).imageCount() > 9);
    }

    void anExportThatIsStoppedPartWayLeavesNoFile() {
        const Scratch scratch;
        const Handout handout{.choices = {.format = &gifFormat}, .cases = {{.maze = mazeOf({"E..", "..."})}}};
        std::stop_source stop;
        const ExportMonitor monitor{.stop = stop.get_token(), .onProgress = [&](double share) {
                                        if (share >= 0.5) stop.request_stop();
                                    }};
        QCOMPARE(writeHandout(
                     handout, scratch.filePath("lap.gif").toStdString(), [](const auto&) {}, monitor),
                 0U);
        QCOMPARE(scratch.names(), QStringList());
    }

    /// The worksheet's key needs a search that only Esc can end.
    void escapeCancelsAnExport() {
        constexpr int patience = 60'000;
        User user;
        user.waits = false;
        user.session().setLimits({.maxTilts = std::nullopt, .time = std::nullopt, .threads = 1});
        user.open(QByteArray::fromStdString(hardBoardFile()));
        QTRY_VERIFY_WITH_TIMEOUT(user.session().maze() != nullptr, patience);
        user.press("Ctrl+P");
        user.click("exportNow");
        QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<QFileDialog*>(User::dialog()) != nullptr, patience);
        user.pickFile(user.scratch.filePath("sheet.pdf"));
        QVERIFY(user.window->workbench().exports.isBusy());
        user.waits = true;
        user.press("Esc");
        QCOMPARE(user.scratch.names(), QStringList{"maze.txt"});
    }
};

REGISTER_SUITE(SharingTest);

}  // namespace mazestep

#include "sharing_test.moc"
