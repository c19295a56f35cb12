#include "window/key_ownership.hpp"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace mazestep {
namespace {

bool needsKey(const QObject* control, int key) {
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isPaging = key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (qobject_cast<const QLineEdit*>(control) != nullptr) return isEnter;
    if (qobject_cast<const QAbstractSpinBox*>(control) != nullptr ||
        qobject_cast<const QPlainTextEdit*>(control) != nullptr)
        return isEnter || isPaging;
    return key == Qt::Key_Space && (qobject_cast<const QAbstractButton*>(control) != nullptr ||
                                    qobject_cast<const QComboBox*>(control) != nullptr);
}

}  // namespace

KeyOwnership::KeyOwnership() {
    QApplication::instance()->installEventFilter(this);
}

bool KeyOwnership::eventFilter(QObject* target, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride ||
        !needsKey(target, dynamic_cast<QKeyEvent*>(event)->key()))
        return false;
    event->accept();
    return true;
}

}  // namespace mazestep
