#include <QApplication>
#include <QClipboard>
#include <QImageReader>

#include "app/user.hpp"

namespace mazestep {

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void exportsEachFormat() {
        User user;
        user.open(ringMaze);
        user.press("End Ctrl+Shift+E");
        user.pickFile(user.scratch.filePath("still"));
        user.press("Ctrl+Shift+C");
        const QImage still(user.scratch.filePath("still.png"));
        QVERIFY(!still.isNull());
        QCOMPARE(QApplication::clipboard()->image(), still);

        user.pickMenuItem("Export picture as SVG");
        user.pickFile(user.scratch.filePath("still.svg"));
        VERIFY_CONTAINS(contentsOf(user.scratch.filePath("still.svg")), "Step 16");

        user.press("Ctrl+Shift+G");
        user.pickFile(user.scratch.filePath("lap.gif"));
        QVERIFY(QImageReader(user.scratch.filePath("lap.gif")).imageCount() > 9);
    }

    void aCancelledExportLeavesNoFile() {
        User user;
        user.open("2000 2000 1\nE" + (QByteArray(1999, '.') + "\n.").repeated(2000).chopped(1));
        user.press("Ctrl+Shift+G");
        user.waits = false;
        user.pickFile(user.scratch.filePath("lap.gif"));
        QVERIFY(!user.session().jobs().isIdle());
        user.waits = true;
        user.press("Esc");
        QCOMPARE(user.scratch.names(), QStringList{"maze.txt"});
    }
};

REGISTER_SUITE(SharingTest);

}  // namespace mazestep

#include "sharing_test.moc"
