#include "render/text.hpp"
#include "window/check/check_dock.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {

void addCheckMenu(QMenu* menu, const MenuContext& on) {
    on.actions.add(menu, {.text = Text::tr("Find my &bug"),
                          .keys = keys("Ctrl+B"),
                          .run = [&on] { on.dock.setVisible(on.dock.isHidden()); },
                          .id = Act::ShowChecker,
                          .glyph = "bug",
                          .isChecked = [&on] { return !on.dock.isHidden(); }});
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("&Run my program"),
                          .keys = keys("Ctrl+R"),
                          .run = [&on] { on.dock.runProgram(); },
                          .isEnabled = on.isOpen()});
    on.actions.add(menu, {.text = Text::tr("&Find a failing maze"),
                          .keys = keys("Ctrl+Shift+R"),
                          .run = [&on] { on.dock.findFailure(); }});
}

}  // namespace mazestep
