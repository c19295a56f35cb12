#include <QComboBox>
#include <set>

#include "app/user.hpp"
#include "harness/process.hpp"
#include "judge/guarantees.hpp"

namespace mazestep {

class GeneratingTest : public QObject {
    Q_OBJECT

    static void pick(User& user, const char* id, const QString& text) {
        auto& box = user.find<QComboBox>(id);
        box.setFocus();
        user.press("Home");
        for (int item = 0; item < box.count() && box.currentText() != text; ++item) user.press("Down");
        QCOMPARE(box.currentText(), text);
    }

    static void fillIn(User& user, const char* id, const QString& text) {
        user.find(id).setFocus();
        user.press("Ctrl+A");
        user.type(text);
    }

    static void fixSize(User& user, const QString& rows, const QString& columns) {
        user.find("generateAnySize").setFocus();
        user.press("Space");
        fillIn(user, "generateRows", rows);
        fillIn(user, "generateColumns", columns);
    }

    static std::string printedBy(const QString& options) {
        return runCli(("generate " + options).split(' ')).output.toStdString();
    }

    static QString previewText(User& user) { return user.find("generatePreview").accessibleDescription(); }

private slots:
    void givesTheMazesOfTheCommandLine() {
        User user;
        user.pickMenuItem("Generate");
        fillIn(user, "generateCount", "12");
        user.enter("generateSeed", "18446744073709551615");
        QCOMPARE(user.documentText(), printedBy("--kind robot --seed 18446744073709551615 --count 12"));

        user.press("Shift+F2");
        pick(user, "generateShape", "corridors");
        fixSize(user, "7", "12");
        user.enter("generateSeed", "5");
        QCOMPARE(user.documentText(),
                 printedBy("--kind robot --seed 5 --count 12 --shape corridors --size 7x12"));

        user.press("Shift+F2");
        pick(user, "generateKind", "Tilt board");
        QVERIFY(!user.find("generateAdd").isEnabled());
        pick(user, "generateShape", "Exact length");
        fillIn(user, "generateLength", "5");
        user.enter("generateCount", "2");
        QCOMPARE(user.documentText(), printedBy("--kind tilt --seed 5 --count 2 --length 5 --size 10x10"));
        QCOMPARE(user.caseText(1).size(), 5);
        VERIFY_CONTAINS(user.window->windowTitle(), "seed 5");
    }

    void previewsAnyCaseOfTheSeries() {
        User user;
        user.press("Shift+F2");
        fillIn(user, "generateSeed", "3");
        fillIn(user, "generateCount", "9");
        const QImage first = user.find("generatePreview").grab().toImage();
        fillIn(user, "previewedCase", "7");
        QVERIFY(user.find("generatePreview").grab().toImage() != first);
        const QString facts = user.text("previewFacts");
        user.click("generateOpen");
        const Grid& grid = user.session().document().cases().at(6).grid;
        VERIFY_CONTAINS(facts, QString("%1×%2, L = ").arg(grid.height()).arg(grid.width()));
    }

    void addsToTheOpenFileAsOneStep() {
        User user;
        user.open(smallBoard);
        user.press("Shift+F2");
        fillIn(user, "generateCount", "3");
        user.click("generateAdd");
        QCOMPARE(user.text("caseCount"), "4 cases");
        QCOMPARE(user.session().caseIndex(), 1U);
        user.press("Ctrl+Z");
        QCOMPARE(user.documentText(), smallBoard);
    }

    void saysWhyNothingCanBeMade() {
        User user;
        user.open(smallBoard);
        user.press("Shift+F2");
        fillIn(user, "generateSeed", "-1");
        VERIFY_CONTAINS(previewText(user), "A seed is a whole number");
        user.click("anotherSeed");
        QVERIFY(user.find("generateOpen").isEnabled());
        fixSize(user, "2", "3");
        VERIFY_CONTAINS(previewText(user), "at least 3x3");
        fillIn(user, "generateRows", "3");
        pick(user, "generateShape", "impossible");
        VERIFY_CONTAINS(previewText(user), "found no maze");
        user.press("Return");
        QVERIFY(User::dialog() != nullptr);
        user.press("Esc");
        QCOMPARE(user.documentText(), smallBoard);
    }

    void escapeStopsALongSeries() {
        User user;
        user.open(smallBoard);
        user.press("Shift+F2");
        fillIn(user, "generateCount", "1000000");
        user.waits = false;
        user.press("Return");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("jobText").startsWith("Generating"), 30'000);
        user.waits = true;
        user.press("Esc");
        QCOMPARE(user.documentText(), smallBoard);
    }

    void oneKeyGivesANewPuzzleWithNoQuestion() {
        for (const char* text : {ringMaze, smallBoard}) {
            User user;
            user.open(text);
            const Kind kind = user.session().document().kind();
            std::set<std::string> seen{text};
            for (int round = 0; round < 4; ++round) {
                user.press("F2");
                QVERIFY(User::dialog() == nullptr);
                QVERIFY(seen.insert(user.documentText()).second);
                QVERIFY(user.session().shows(kind) && !brokenGuarantee(kind, *user.session().maze()));
                QCOMPARE(user.caseText(0), "hidden");
                user.click("giveUp");
                QVERIFY(user.caseText(0) != "hidden" && user.caseText(0) != "XHAE");
            }
        }
    }

    void theDialogAndTheKeyOfferTheSameLevels() {
        User user;
        user.press("Shift+F2");
        pick(user, "generateShape", "Medium");
        user.enter("generateSeed", "5");
        QCOMPARE(user.documentText(), printedBy("--kind robot --seed 5 --level medium"));
        user.press("F2");
        QVERIFY(user.session().maze()->moves < 1000);
        pick(user, "puzzleLevel", "Hard");
        user.press("F2");
        QVERIFY(user.session().maze()->moves > std::uint64_t{1} << 53);
    }

    void aNewPuzzleAsksOnceAboutUnsavedWork() {
        User user;
        user.open(ringMaze);
        user.press("Ctrl+D");
        const std::string edited = user.documentText();
        user.press("F2");
        user.choose("Cancel");
        QCOMPARE(user.documentText(), edited);
        user.press("F2");
        user.choose("Save");
        QCOMPARE(contentsOf(user.scratch.filePath("maze.txt")).toStdString(), edited);
        QVERIFY(user.find("myAnswer").isVisible());
        user.press("F2");
        QCOMPARE(User::question(), "");
    }
};

REGISTER_SUITE(GeneratingTest);

}  // namespace mazestep

#include "generating_test.moc"
