#include "window/menus/actions.hpp"

#include <QRegularExpression>

#include "render/text.hpp"
#include "window/widgets/icons.hpp"

namespace mazestep {
namespace {

/// Adds the platform's own keys for a standard command. Ours stay, since some platforms have none for it.
QList<QKeySequence> withStandardKeys(QList<QKeySequence> own) {
    static const std::map<QString, QKeySequence::StandardKey> commands{
        {"Ctrl+N", QKeySequence::New},        {"Ctrl+O", QKeySequence::Open},
        {"Ctrl+S", QKeySequence::Save},       {"Ctrl+Shift+S", QKeySequence::SaveAs},
        {"Ctrl+Q", QKeySequence::Quit},       {"Ctrl+Z", QKeySequence::Undo},
        {"Ctrl+Shift+Z", QKeySequence::Redo}, {"Ctrl+C", QKeySequence::Copy},
        {"Ctrl+V", QKeySequence::Paste},      {"Ctrl++", QKeySequence::ZoomIn},
        {"Ctrl+-", QKeySequence::ZoomOut},    {"F1", QKeySequence::HelpContents},
        {"F11", QKeySequence::FullScreen}};
    const auto command = commands.find(own.value(0).toString());
    if (command == commands.end()) return own;
    for (const QKeySequence& key : QKeySequence::keyBindings(command->second))
        if (!own.contains(key)) own << key;
    return own;
}

}  // namespace

QAction* Actions::add(QMenu* menu, ActionSpec spec) {
    auto* action = new QAction(spec.text, this);
    action->setShortcuts(withStandardKeys(spec.keys));
    action->setIconText(bareText(spec.text));
    if (!spec.keys.isEmpty())
        action->setToolTip(
            fill("%1 (%2)", action->iconText(), spec.keys.front().toString(QKeySequence::NativeText)));
    if (spec.glyph != nullptr) action->setIcon(glyphIcon(spec.glyph));
    action->setIconVisibleInMenu(false);
    action->setCheckable(static_cast<bool>(spec.isChecked));
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        run();
        refresh();
    });
    menu->addAction(action);
    byId_[spec.id] = action;
    all_.emplace_back(action, std::move(spec));
    return action;
}

void Actions::refresh() {
    for (const auto& [action, spec] : all_) {
        if (spec.isEnabled) action->setEnabled(spec.isEnabled());
        if (spec.isChecked) action->setChecked(spec.isChecked());
    }
}

void Actions::attachTo(QWidget* window) const {
    for (const auto& entry : all_) window->addAction(entry.first);
}

QString bareText(QString menuText) {
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return menuText.remove(marks);
}

}  // namespace mazestep
