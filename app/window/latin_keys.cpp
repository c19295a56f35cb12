#include "window/latin_keys.hpp"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QShortcut>

#include "platform/keys.hpp"

namespace mazestep {
namespace {

/// The result is 0 for a key that needs no stand-in. A Latin layout such as AZERTY or Dvorak keeps its
/// letters.
int latinStandInFor(const QKeyEvent& event) {
    const int latin = static_cast<unsigned char>(latinKeyAt(event.nativeScanCode()));
    const bool isForeign = event.key() > Qt::Key_AsciiTilde && event.key() < Qt::Key_Escape;
    // Hebrew has an apostrophe where W is, and so no other way to type that key.
    const bool isHebrewW = event.key() == Qt::Key_Apostrophe && latin == Qt::Key_W;
    return isForeign || isHebrewW ? latin : 0;
}

/// Qt looks for a shortcut only when a key comes from the system, so a stand-in is matched here.
bool triggerShortcutIn(const QWidget* window, const QKeySequence& keys) {
    for (QAction* action : window->findChildren<QAction*>()) {
        if (!action->isEnabled() || !action->shortcuts().contains(keys)) continue;
        action->trigger();
        return true;
    }
    for (QShortcut* shortcut : window->findChildren<QShortcut*>()) {
        const auto* owner = qobject_cast<const QWidget*>(shortcut->parent());
        if (owner == nullptr || !owner->isVisible() || !shortcut->isEnabled() ||
            !shortcut->keys().contains(keys))
            continue;
        emit shortcut->activated();
        return true;
    }
    return false;
}

bool openMenuIn(const QWidget* window, const QKeySequence& keys) {
    auto* bar = window->findChild<QMenuBar*>();
    if (bar == nullptr || !bar->isVisible()) return false;
    for (QAction* title : bar->actions()) {
        if (QKeySequence::mnemonic(title->text()) != keys) continue;
        bar->setActiveAction(title);
        return true;
    }
    return false;
}

}  // namespace

LatinKeys::LatinKeys() {
    QApplication::instance()->installEventFilter(this);
}

bool LatinKeys::eventFilter(QObject* target, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const auto* pressed = dynamic_cast<QKeyEvent*>(event);
    auto* widget = qobject_cast<QWidget*>(target);
    const int key = pressed != nullptr && widget != nullptr ? latinStandInFor(*pressed) : 0;
    if (key == 0) return false;

    const Qt::KeyboardModifiers modifiers = pressed->modifiers() & ~Qt::GroupSwitchModifier;
    QKeyEvent claim(QEvent::ShortcutOverride, key, modifiers, pressed->text(), pressed->isAutoRepeat());
    claim.ignore();
    QApplication::sendEvent(widget, &claim);
    const QKeySequence keys(QKeyCombination(modifiers, static_cast<Qt::Key>(key)));
    if (claim.isAccepted() ||
        !(triggerShortcutIn(widget->window(), keys) || openMenuIn(widget->window(), keys))) {
        QKeyEvent standIn(QEvent::KeyPress, key, modifiers, pressed->text(), pressed->isAutoRepeat());
        QApplication::sendEvent(widget, &standIn);
    }
    event->accept();
    return true;
}

}  // namespace mazestep
