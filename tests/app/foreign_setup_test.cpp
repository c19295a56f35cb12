#include <QApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <cstdio>

#include "app/user.hpp"
#include "platform/input_file.hpp"
#include "platform/keys.hpp"
#include "platform/output_file.hpp"
#include "render/text.hpp"

namespace mazestep {

/// File names in an old encoding, and keyboards with no Latin letters.
class ForeignSetupTest : public QObject {
    Q_OBJECT

    /// Presses the key that is `latin` on a US keyboard, under a layout that puts `letter` there.
    static void pressAt(User& user, char latin, char16_t letter, Qt::KeyboardModifiers modifiers = {}) {
        quint32 scanCode = 0;
        while (scanCode < 128 && latinKeyAt(scanCode) != latin) ++scanCode;
        QKeyEvent event(QEvent::KeyPress, QChar(letter).toUpper().unicode(), modifiers, scanCode, 0, 0,
                        !modifiers ? QString(QChar(letter)) : QString());
        QApplication::sendEvent(QApplication::focusWidget(), &event);
        user.settle();
    }

private slots:
    void aNameThatIsNotUtf8OpensReloadsAndSaves() {
        NEEDS_POSIX("a file name of any bytes");
        User user;
        const std::string path = nativePath(user.scratch.path()) + "/\xB9\xCC\xB7\xCE.txt";
        writeFile(path, ringMaze);
        QMimeData file;
        file.setUrls({QUrl::fromEncoded("file://" + QByteArray::fromStdString(path).toPercentEncoding("/"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(user.window.get(), &enter);
        QApplication::sendEvent(user.window.get(), &drop);
        user.settle();
        QCOMPARE(user.text("robotAnswer"), "1 1 N");

        user.window->start(pathText(path));
        user.settle();
        writeFile(path, smallBoard);
        QTRY_COMPARE_WITH_TIMEOUT(user.text("tiltAnswer"), "LU", 30'000);
        user.press("Ctrl+D Ctrl+S");
        QCOMPARE(std::string(InputFile(path, InputFile::Access::Copy).bytes()), user.documentText());
        QCOMPARE(std::remove(path.c_str()), 0);
    }

    void letterKeysWorkUnderAnyLayout() {
        if (latinKeyAt(38) == 0) QSKIP("this system does not tell where a key is");
        User user;
        const QString path = user.open("1 2 1\nE.\n0 0 0\n");
        user.press("Ctrl+2");
        pressAt(user, 'S', u'ы');
        QCOMPARE(user.rows()[0], "S.");
        pressAt(user, 'N', u'ν');
        QCOMPARE(user.rows()[0], "N.");
        pressAt(user, 'W', u'\'');
        QCOMPARE(user.rows()[0], "W.");
        // Dvorak has a Latin letter in another place, and it keeps its meaning.
        pressAt(user, 'D', u'e');
        QCOMPARE(user.rows()[0], "E.");

        pressAt(user, 'Z', u'я', Qt::ControlModifier);
        pressAt(user, 'S', u'ы', Qt::ControlModifier);
        QCOMPARE(contentsOf(path), "1 2 1\nW.\n0 0 0\n");

        user.find("movesField").setFocus();
        pressAt(user, 'A', u'ф', Qt::ControlModifier);
        pressAt(user, 'F', u'а');
        QCOMPARE(user.text("movesField"), "а");
    }
};

REGISTER_SUITE(ForeignSetupTest);

}  // namespace mazestep

#include "foreign_setup_test.moc"
