#include <QComboBox>

#include "app/user.hpp"

namespace mazestep {

/// The questions that the window asks about other people's grids.
class ReadingTest : public QObject {
    Q_OBJECT

    static void mean(User& user, const char* id, const char* meaning) {
        auto& choice = user.find<QComboBox>(id);
        choice.setFocus();
        user.press("Home");
        for (int step = 0; step < choice.count() && choice.currentText() != meaning; ++step)
            user.press("Down");
        QCOMPARE(choice.currentText(), meaning);
    }

    static QColor previewCentre(User& user) {
        const QImage image = user.find("legendPreview").grab().toImage();
        return image.pixelColor(image.rect().center());
    }

private slots:
    void theLegendIsAskedForWithALivePreview() {
        User user;
        user.paste("1 O 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n");
        VERIFY_CONTAINS(user.text("legendQuestion"), "Pasted text, line 1");
        QVERIFY(!user.find("legendOpen").isEnabled());
        mean(user, "meaningOf1", "Free cell");
        QVERIFY(!user.find("legendOpen").isEnabled());
        mean(user, "meaningOf0", "Wall");
        QCOMPARE(user.text("legendFacts"), "4×4");
        const int wallLightness = previewCentre(user).lightness();

        mean(user, "meaningOf1", "Wall");
        mean(user, "meaningOf0", "Free cell");
        QVERIFY(previewCentre(user).lightness() > wallLightness);
        user.press("Return");
        QCOMPARE(user.documentText(), smallBoard);
        QCOMPARE(user.text("tiltAnswer"), "LU");
    }

    void aLaterGridAddsItsCharactersToTheQuestion() {
        User user;
        user.paste("■O■\n■.■\n\n■O■■\n■□□■\n");
        mean(user, "meaningOf■", "Wall");
        QVERIFY(!user.find("legendOpen").isEnabled());
        mean(user, "meaningOf□", "Free cell");
        VERIFY_CONTAINS(user.text("legendFacts"), "the first of 2 cases");
    }

    void cancellingKeepsTheDocumentAndPointsAtTheCharacters() {
        User user;
        user.open(ringMaze);
        user.paste("#O##\n#xx#\n####\n");
        user.click("legendCancel");
        VERIFY_CONTAINS(user.text("bannerText"), "line 2, column 2");
        QCOMPARE(user.documentText(), ringMaze);
    }

    void aGridWithNoRobotOrHoleOpensInEdit() {
        User user;
        user.paste("[[1, 1, 1], [1, 0, 0]]");
        mean(user, "meaningOf1", "Wall");
        mean(user, "meaningOf0", "Free cell");
        user.click("legendOpen");
        user.choose("Robot maze");
        QCOMPARE(user.session().mode(), Mode::Edit);
        QCOMPARE(user.rows(), (Rows{"###", "#.."}));
    }

    void aMovingAiMapOpensInEditAndIsNeverOverwritten() {
        const QByteArray map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
        User user;
        const QString path = user.open(map, "arena.map");
        user.choose("Tilt board");
        QCOMPARE(user.session().mode(), Mode::Edit);
        QCOMPARE(user.rows(), (Rows{"...#", "###."}));
        user.click(Cell{0, 0});
        user.press("Ctrl+S");
        QVERIFY(User::dialog() != nullptr);
        QCOMPARE(contentsOf(path), map);
    }

    void aBoardWithNoFreeCellGetsAWarning() {
        User user;
        user.paste("#O#\n###\n");
        VERIFY_CONTAINS(user.text("bannerText"), "case 1 has no free cell");
    }
};

REGISTER_SUITE(ReadingTest);

}  // namespace mazestep

#include "reading_test.moc"
