#include <mazestep/input.hpp>

#include "app/user.hpp"
#include "platform/folders.hpp"
#include "render/text.hpp"

namespace mazestep {

class EditingTest : public QObject {
    Q_OBJECT

    static QDir drafts() { return {pathText(dataFolder()) + "/recovery"}; }

    static void editAtRandom(User& user, Random& random) {
        const auto anyCell = [&] {
            const int row = random.between(0, user.session().maze()->grid.height() - 1);
            return Cell{row, random.between(0, user.session().maze()->grid.width() - 1)};
        };
        const Cell from = anyCell();
        switch (random.between(0, 6)) {
            case 0: user.drag(from, anyCell()); break;
            case 1: user.click(from, Qt::RightButton); break;
            case 2: user.click(from); break;
            case 3: user.enter(random.percent(50) ? "rows" : "columns", QString::number(from.row + 2)); break;
            default:
                user.press(
                    random.pick(std::array{"1", "2", "3", "Space", "Shift+Right", "Down", "N", "O", "#", ".",
                                           "Ctrl+T", "Ctrl+D", "Ctrl+Del", "PgUp", "Ctrl+Z", "Ctrl+Y"}));
        }
    }

private slots:
    void drawsARobotMazeByMouse() {
        User user;
        user.press("Ctrl+N");
        VERIFY_CONTAINS(user.text("lack"), "no robot");
        user.enter("rows", "3");
        user.enter("columns", "3");
        user.enter("movesField", "16");
        user.drag({1, 0}, {1, 2});
        user.click({1, 0}, Qt::RightButton);
        user.click({1, 2});
        user.click("tool3");
        user.click({0, 0});
        QCOMPARE(user.documentText(), ringMaze);
        QCOMPARE(user.text("robotAnswer"), "1 1 N");
        user.click({0, 0});
        QCOMPARE(user.rows()[0], "S..");
    }

    void drawsABoardByKeyboard() {
        User user;
        user.press("Ctrl+Shift+N");
        user.enter("rows", "4");
        user.enter("columns", "4");
        QCOMPARE(user.text("tiltAnswer"), "XHAE");
        user.press("Right O");
        QCOMPARE(user.documentText(), smallBoard);
        QCOMPARE(user.text("tiltAnswer"), "LU");
        user.press("Down Right Space");
        QCOMPARE(user.rows()[1], "#.##");
    }

    void aDragIsOneStep() {
        User user;
        user.open("1 5 1\nE....\n");
        user.press("Ctrl+2");
        user.drag({0, 2}, {0, 4});
        QCOMPARE(user.rows()[0], "E.###");
        user.press("Ctrl+Z");
        QCOMPARE(user.rows()[0], "E....");
        QVERIFY(!user.window->isWindowModified());
        user.press("Ctrl+Shift+Z");
        QCOMPARE(user.rows()[0], "E.###");
    }

    void undoingAnyEditsRestoresTheBytes() {
        for (int seed = 0; seed < 6; ++seed) {
            Random random(seed);
            User user;
            const char* original = seed % 2 == 0 ? ringMaze : smallBoard;
            const QString path = user.open(original);
            user.press("Ctrl+2 Ctrl+D");
            for (int edit = 0; edit < 50; ++edit) {
                editAtRandom(user, random);
                if (user.session().document().firstUnfinished()) continue;
                user.press("Ctrl+S");
                QCOMPARE(readMazes(contentsOf(path).toStdString()).cases, user.session().document().cases());
            }
            for (int step = 0; step < 60; ++step) user.press("Ctrl+Z");
            user.press("Ctrl+S");
            QCOMPARE(contentsOf(path), original);
        }
    }

    void anUnfinishedMazeIsNamedNotWritten() {
        User user;
        const QString path = user.open(ringMaze);
        user.press("Ctrl+T Ctrl+S");
        VERIFY_CONTAINS(user.text("bannerText"), "case 2 is unfinished");
        QCOMPARE(contentsOf(path), ringMaze);
    }

    void asksBeforeOverwritingSkippedText() {
        User user;
        const QByteArray titled = QByteArray("My notes\n") + ringMaze;
        const QString path = user.open(titled);
        user.press("Ctrl+S");
        user.choose("Cancel");
        QCOMPARE(contentsOf(path), titled);
        user.press("Ctrl+S");
        user.choose("Overwrite");
        QCOMPARE(contentsOf(path), ringMaze);
    }

    void asksBeforeLosingWork() {
        User user;
        user.paste(ringMaze);
        user.press("Ctrl+D");
        const std::string edited = user.documentText();
        user.paste(smallBoard);
        user.choose("Cancel");
        user.open(smallBoard);
        user.choose("Cancel");
        user.press("Ctrl+N");
        user.choose("Cancel");
        QCOMPARE(user.documentText(), edited);

        user.press("Ctrl+Q");
        QVERIFY(user.window->isVisible());
        user.choose("Save");
        user.pickFile(user.scratch.filePath("saved.txt"));
        QCOMPARE(contentsOf(user.scratch.filePath("saved.txt")).toStdString(), edited);
        QVERIFY(!user.window->isVisible());
    }

    void unsavedWorkSurvivesACrash() {
        std::vector<Maze> work;
        {
            User user;
            user.open(ringMaze);
            user.press("Ctrl+T");
            QTRY_COMPARE_WITH_TIMEOUT(drafts().entryList({"*.json"}).size(), 1, 30'000);
            work = user.session().document().cases();
            const User second(User::Past::Kept);
            QCOMPARE(User::question(), "");
        }  // destroyed without being closed
        User user(User::Past::Kept);
        user.choose("Restore");
        QCOMPARE(user.session().document().cases(), work);
        user.press("Ctrl+Q");
        user.choose("Discard");
        QCOMPARE(drafts().entryList(QDir::Files), QStringList());
    }

    void opensAVersion1DraftAndLeavesADamagedOne() {
        User().settle();
        QVERIFY(drafts().mkpath("."));
        QVERIFY(QFile::copy(sourcePath("tests/data/stored/draft-1.json"), drafts().filePath("a.json")));
        QVERIFY(
            QFile::copy(sourcePath("tests/data/stored/settings-1.ini"), drafts().filePath("damaged.json")));
        User user(User::Past::Kept);
        user.choose("Restore");
        QCOMPARE(user.session().document().cases(),
                 (std::vector{mazeOf({".#", "W."}, ~0ULL), mazeOf({"..#"}, 5)}));
        QVERIFY(drafts().exists("damaged.json"));
    }
};

REGISTER_SUITE(EditingTest);

}  // namespace mazestep

#include "editing_test.moc"
