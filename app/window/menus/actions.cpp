#include "window/menus/actions.hpp"

#include <QRegularExpression>

#include "render/text.hpp"
#include "window/widgets/icons.hpp"

namespace mazestep {

QAction* Actions::add(QMenu* menu, ActionSpec spec) {
    auto* action = new QAction(spec.text, this);
    action->setShortcuts(spec.keys);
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
