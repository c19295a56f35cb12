#include "app/user.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>
#include <mazestep/output.hpp>

#include "platform/folders.hpp"
#include "render/text.hpp"
#include "window/menus/actions.hpp"

namespace mazestep {

User::User(Past past) {
    if (past == Past::Forgotten) QDir(pathText(dataFolder())).removeRecursively();
    window = std::make_unique<MainWindow>();
    // The offscreen display is so narrow that the list of cases would be put away.
    if (past == Past::Forgotten) window->resize(1200, 700);
    window->show();
    window->start({});
    settle();
}

void User::settle() {
    // One action can set off a short chain of jobs and queued calls.
    for (int round = 0; round < 3; ++round) {
        QTest::qWait(0);
        if (waits && !QTest::qWaitFor([&] { return session().jobs().isIdle(); }, 120'000))
            qFatal("a job never ended");
    }
    // With no window manager, nothing else hands the keyboard back after a dialog.
    QWidget* front = dialog() != nullptr ? static_cast<QWidget*>(dialog()) : window.get();
    if (front->isVisible() && QApplication::activeWindow() != front) {
        front->activateWindow();
        QTest::qWait(0);
    }
}

QString User::open(const QByteArray& text, const QString& name) {
    QString path = scratch.write(name, text);
    window->start(path);
    settle();
    return path;
}

void User::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent event({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QApplication::sendEvent(window.get(), &event);
    settle();
}

int User::pixelsOf(const QColor& colour) {
    const QImage image = board().grab().toImage();
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
    return count;
}

void User::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
}

QWidget* User::keyboardTarget() {
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window.get();
}

void User::press(const QString& keys) {
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(keyboardTarget()->window()->windowHandle(), key.key(), key.keyboardModifiers());
        settle();
    }
}

void User::type(const QString& text) {
    QTest::keyClicks(keyboardTarget(), text);
    settle();
}

void User::enter(const char* id, const QString& text) {
    find(id).setFocus();
    press("Ctrl+A");
    type(text);
    press("Return");
}

void User::click(const char* id) {
    QVERIFY2(find(id).isVisible(), id);
    QTest::mouseClick(&find(id), Qt::LeftButton);
    settle();
}

void User::click(Cell cell, Qt::MouseButton button) {
    QTest::mouseClick(&board(), button, {}, pointOf(cell));
    settle();
}

void User::drag(Cell from, Cell to) {
    const QPoint start = board().mapTo(window.get(), pointOf(from));
    const QPoint end = board().mapTo(window.get(), pointOf(to));
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, start);
    QTest::mouseMove(window->windowHandle(), (start + end) / 2);
    QTest::mouseMove(window->windowHandle(), end);
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, end);
    settle();
}

void User::pickMenuItem(const QString& text) {
    const QList<QAction*> actions = window->findChildren<QAction*>();
    const auto found =
        std::ranges::find(actions, text, [](const QAction* action) { return bareText(action->text()); });
    QVERIFY2(found != actions.end(), qPrintable(text));
    (*found)->trigger();
    settle();
}

void User::choose(const QString& button) {
    const auto* box = qobject_cast<QMessageBox*>(dialog());
    QVERIFY2(box != nullptr, qPrintable(button));
    const QList<QAbstractButton*> buttons = box->buttons();
    const auto found = std::ranges::find(buttons, button, &QAbstractButton::text);
    QVERIFY2(found != buttons.end(), qPrintable(button));
    QTest::mouseClick(*found, Qt::LeftButton);
    settle();
}

void User::pickFile(const QString& path) {
    QVERIFY(dialog() != nullptr && dialog()->inherits("QFileDialog"));
    dialog()->findChild<QWidget*>("fileNameEdit")->setProperty("text", path);
    press("Return");
}

QString User::text(const char* id) {
    const QWidget& widget = find(id);
    if (!widget.isVisible()) return "(hidden)";
    return widget.property(widget.inherits("QPlainTextEdit") ? "plainText" : "text").toString();
}

QString User::copied(const char* id) {
    QApplication::clipboard()->clear();
    QTest::mouseDClick(&find(id), Qt::LeftButton);
    return QApplication::clipboard()->text();
}

QDialog* User::dialog() {
    return qobject_cast<QDialog*>(QApplication::activeModalWidget());
}

QString User::question() {
    const auto* box = qobject_cast<QMessageBox*>(dialog());
    return box != nullptr ? box->text() : QString();
}

QString User::caseText(int row, int role) {
    return find<QTableView>("cases").model()->index(row, 0).data(role).toString();
}

std::string User::documentText() {
    return fileText(session().document().kind(), session().document().cases());
}

}  // namespace mazestep
