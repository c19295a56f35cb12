#include <QComboBox>
#include <QFileDialog>

#include "app/user.hpp"

namespace mazestep {

/// The export dialog.
class HandoutsTest : public QObject {
    Q_OBJECT

    static constexpr const char* twoRings = "3 3 16\nE..\n.#.\n...\n3 3 5\nE..\n.#.\n...\n0 0 0\n";

    static void pick(User& user, const char* id, const QString& item) {
        auto& box = user.find<QComboBox>(id);
        box.setFocus();
        user.press("Home");
        for (int tries = 0; tries < box.count() && box.currentText() != item; ++tries) user.press("Down");
        QCOMPARE(box.currentText(), item);
    }

    static QImage preview(User& user) { return user.find("exportPreview").grab().toImage(); }

    static QString suggestedPath() {
        return qobject_cast<QFileDialog*>(User::dialog())->selectedFiles().value(0);
    }

private slots:
    void thePreviewFollowsEachChoice() {
        User user;
        user.open(twoRings);
        user.press("Ctrl+P");
        QList<QImage> seen{preview(user)};
        const auto isNew = [&] {
            seen << preview(user);
            return seen.count(seen.back()) == 1;
        };
        user.find("exportAnswers").setFocus();
        user.press("Space");
        QVERIFY(isNew());
        QVERIFY(!user.find("exportView").isEnabled());
        user.press("Space");
        QCOMPARE(preview(user), seen.front());
        pick(user, "exportFormat", "PNG picture");
        QVERIFY(isNew());
        pick(user, "exportTheme", "Dark");
        QVERIFY(isNew());
        pick(user, "exportView", "A filmstrip");
        QVERIFY(isNew());
        pick(user, "exportBackdrop", "Board alone, transparent");
        QVERIFY(isNew());

        pick(user, "exportFormat", "GIF animation");
        QCOMPARE(user.find<QComboBox>("exportView").currentText(), "The board");
        QCOMPARE(user.find<QComboBox>("exportBackdrop").currentText(), "With title and legend");
        user.press("Esc");
        QCOMPARE(user.scratch.names(), QStringList{"maze.txt"});
    }

    void theFolderIsRememberedAndTheNameTellsTheCase() {
        const Scratch elsewhere;
        {
            User user;
            user.open(twoRings, "week3.txt");
            user.press("Ctrl+P");
            user.click("exportNow");
            QCOMPARE(suggestedPath(), user.scratch.filePath("week3-worksheet.pdf"));
            user.pickFile(elsewhere.filePath("sheet"));
            QVERIFY(contentsOf(elsewhere.filePath("sheet.pdf")).startsWith("%PDF"));
        }
        User user(User::Past::Kept);
        user.open(twoRings, "week4.txt");
        user.press("PgDown Ctrl+P");
        pick(user, "exportFormat", "PNG picture");
        user.click("exportNow");
        QCOMPARE(suggestedPath(), elsewhere.filePath("week4-case2.png"));
    }

    void thisCaseKeepsItsStepUnlessTheAnswerIsLeftOut() {
        User user;
        user.open(ringMaze);
        user.press("End Ctrl+P");
        pick(user, "exportFormat", "SVG drawing");
        user.click("exportNow");
        user.pickFile(user.scratch.filePath("shown.svg"));
        VERIFY_CONTAINS(contentsOf(user.scratch.filePath("shown.svg")), "Step 16");

        user.press("Ctrl+P");
        user.find("exportAnswers").setFocus();
        user.press("Space");
        user.click("exportNow");
        user.pickFile(user.scratch.filePath("hidden.svg"));
        const QByteArray hidden = contentsOf(user.scratch.filePath("hidden.svg"));
        QVERIFY(hidden.contains("Step 0") && !hidden.contains("1 1 N"));
    }

    void hiddenAnswersStayOutOfThePreview() {
        User user;
        user.open(twoRings);
        user.press("Ctrl+H Ctrl+P");
        VERIFY_CONTAINS(user.text("exportOutcome"), "no answer anywhere");
        pick(user, "exportFormat", "PNG picture");
        const QImage atStart = preview(user);
        user.press("Esc Right Right Ctrl+P");
        QCOMPARE(user.session().playback().step(), 2U);

        pick(user, "exportFormat", "PNG picture");
        QCOMPARE(preview(user), atStart);
    }

    void aWorksheetIsNotSplitIntoPicturesByItsName() {
        User user;
        user.open(twoRings);
        user.press("Ctrl+P");
        user.click("exportNow");
        user.pickFile(user.scratch.filePath("sheet.png"));
        QCOMPARE(user.scratch.names(), QStringList{"maze.txt"});
    }

    void numberedFilesAreNotReplacedUnasked() {
        User user;
        user.open(twoRings);
        const QString old = user.scratch.write("set-2.svg", "old");
        for (const char* choice : {"Cancel", "Replace"}) {
            QCOMPARE(contentsOf(old), "old");
            user.press("Ctrl+P");
            pick(user, "exportFormat", "SVG drawing");
            pick(user, "exportCases", "All cases (2)");
            user.click("exportNow");
            user.pickFile(user.scratch.filePath("set.svg"));
            VERIFY_CONTAINS(User::question(), "set-2.svg already exists");
            user.choose(choice);
        }
        VERIFY_CONTAINS(contentsOf(user.scratch.filePath("set-1.svg")), "case 1");
        VERIFY_CONTAINS(contentsOf(old), "case 2");
    }

    void aStoppedWorksheetLeavesNoFile() {
        User user;
        user.open(QByteArray("3 3 16\nE..\n.#.\n...\n").repeated(20'000));
        user.press("Ctrl+P");
        user.click("exportNow");
        user.waits = false;
        user.pickFile(user.scratch.filePath("long.pdf"));
        QVERIFY(!user.session().jobs().isIdle());
        user.waits = true;
        user.press("Esc");
        QCOMPARE(user.scratch.names(), QStringList{"maze.txt"});
    }
};

REGISTER_SUITE(HandoutsTest);

}  // namespace mazestep

#include "handouts_test.moc"
