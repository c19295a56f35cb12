#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTranslator>
#include <QXmlStreamReader>

#include "app/user.hpp"
#include "platform/folders.hpp"
#include "render/text.hpp"

namespace mazestep {

/// Language, accessibility and what is remembered.
class PreferencesTest : public QObject {
    Q_OBJECT

    static void storeSettings(const QByteArray& bytes) {
        const QString folder = pathText(settingsFolder());
        QFile file(folder + "/mazestep.ini");
        QVERIFY(QDir().mkpath(folder) && file.open(QFile::WriteOnly));
        file.write(bytes);
    }

    static bool isDark(const User& user) {
        return user.window->palette().color(QPalette::Window).lightness() < 128;
    }

    static QSet<QString> placesIn(const QString& text) {
        QSet<QString> places;
        for (const QRegularExpressionMatch& match : QRegularExpression("%\\d|&").globalMatch(text))
            places << match.captured();
        return places;
    }

private slots:
    void switchesToKoreanWithNothingLost() {
        User user;
        user.open(ringMaze);
        user.press("Space");
        user.pickMenuItem("한국어");
        QCOMPARE(user.text("caption"), "1단계: E 방향으로 1 2까지 이동");
        user.paste("1 2 1\nEW\n");
        VERIFY_CONTAINS(user.text("bannerText"), "두 번째 로봇입니다");
        user.pickMenuItem("English");
        user.press("Space");
        QCOMPARE(user.text("caption"), "Step 2: moved E to 1 3");
    }

    /// Windows has no other catalogue than this one.
    void qtsOwnButtonsAndMenusAreTranslated() {
        QTranslator widgets;
        QVERIFY(widgets.load(":/translations/widgets_ko"));
        QCoreApplication::installTranslator(&widgets);
        QStringList texts;
        const QDialogButtonBox box(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Close |
                                   QDialogButtonBox::Save);
        for (const QAbstractButton* button : box.buttons()) texts << button->text();
        QLineEdit line;
        QPlainTextEdit page;
        for (const QMenu* menu : {line.createStandardContextMenu(), page.createStandardContextMenu()})
            for (const QAction* action : menu->actions())
                if (!action->isSeparator()) texts << action->text();
        QVERIFY(texts.size() >= 18);
        for (const QString& text : texts)
            QVERIFY2(text.front().script() == QChar::Script_Hangul, qPrintable(text));
    }

    void aChangeOfLanguageKeepsTheOptionsTheToolAndTheZoom() {
        User user;
        user.open(hardBoardFile().c_str());
        user.press("Esc Ctrl+B");
        user.click("judgeOptions");
        user.enter("timeout", "77");
        user.click("shortestOnly");
        user.press("Ctrl+2 3 Ctrl++ Ctrl++");
        const double cell = user.board().viewport().cellSize();
        user.pickMenuItem("한국어");
        QCOMPARE(user.find("timeout").property("text").toString(), "77");
        QVERIFY(user.find("shortestOnly").property("checked").toBool());
        QVERIFY(user.find("tool3").property("checked").toBool());
        QCOMPARE(user.board().viewport().cellSize(), cell);
        user.pickMenuItem("English");
    }

    void everyTranslationKeepsItsPlaces() {
        QXmlStreamReader xml(contentsOf(sourcePath("resources/translations/mazestep_ko.ts")));
        QString source;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) continue;
            if (xml.name() == u"source") source = xml.readElementText();
            if (xml.name() != u"translation") continue;
            QVERIFY2(xml.attributes().isEmpty(), qPrintable(source));
            const QString translation = xml.readElementText();
            QVERIFY2(!translation.isEmpty() && placesIn(translation) == placesIn(source), qPrintable(source));
            ++count;
        }
        QVERIFY(count > 300);
    }

    void everyKeyMeansOneThingAndTheStandardOnesWork() {
        User user;
        user.open(ringMaze);
        QSet<QKeySequence> taken;
        for (const QAction* action : user.window->actions()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken << key;
            }
        }
        for (const auto command :
             {QKeySequence::Undo, QKeySequence::Redo, QKeySequence::Copy, QKeySequence::Paste})
            for (const QKeySequence& key : QKeySequence::keyBindings(command))
                QVERIFY2(taken.contains(key), qPrintable(key.toString()));
    }

    void everyControlHasAName() {
        User user;
        user.open(ringMaze);
        int count = 0;
        for (const QWidget* widget : user.window->findChildren<QWidget*>()) {
            const bool isPartOfAnother = widget->focusProxy() != nullptr ||
                                         widget->objectName().startsWith("qt_") || widget->isWindow() ||
                                         widget->parentWidget()->inherits("QComboBoxPrivateContainer") ||
                                         widget->inherits("QTableCornerButton");
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || isPartOfAnother) continue;
            QVERIFY2(!widget->accessibleName().isEmpty(),
                     qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
            ++count;
        }
        QVERIFY(count > 40);
    }

    void remembersGeometrySpeedAndTheme() {
        {
            User user;
            user.open(ringMaze);
            user.window->resize(790, 580);
            user.press("+");
            user.pickMenuItem("Dark");
            user.press("Ctrl+Q");
        }
        User user(User::Past::Kept);
        user.open(ringMaze);
        QCOMPARE(user.window->height(), 580);
        QCOMPARE(user.text("speed"), "4 steps/s");
        QVERIFY(isDark(user));
    }

    void readsVersion1Settings() {
        storeSettings(contentsOf(sourcePath("tests/data/stored/settings-1.ini")));
        User user(User::Past::Kept);
        user.paste(ringMaze);
        user.press("Ctrl+B");
        QCOMPARE(user.text("speed"), "초당 8단계");
        QCOMPARE(user.text("command"), "python3 solution.py");
        QCOMPARE(Settings().recentFiles(), (QStringList{"/mazes/a.txt", "/mazes/b.txt"}));
        QVERIFY(isDark(user));
    }

    void damagedSettingsFallBackToDefaults() {
        for (const QByteArray& bytes : {QByteArray("[window]\ngeometry=@ByteArray(x)\ntheme=7\nlanguage=\n["
                                                   "playback]\nspeed=1e99\n[files]\nrecent=@Rect("),
                                        contentsOf(programPath("mazestep-cli")).left(5000)}) {
            storeSettings(bytes);
            User user(User::Past::Kept);
            user.open(ringMaze);
            QCOMPARE(user.text("speed"), "2 steps/s");
            QVERIFY(!isDark(user));
        }
    }
};

REGISTER_SUITE(PreferencesTest);

}  // namespace mazestep

#include "preferences_test.moc"
