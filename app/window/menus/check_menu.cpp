#include "render/text.hpp"
#include "window/check/check_dock.hpp"
#include "window/check/recipes_dialog.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {

void addCheckMenu(QMenu* menu, const MenuContext& on) {
    on.actions.add(menu, {.text = Text::tr("Find my &bug"),
                          .keys = keys("Ctrl+B"),
                          .run = [&on] { on.dock.isHidden() ? on.dock.open() : on.dock.hide(); },
                          .id = Act::ShowChecker,
                          .glyph = "bug",
                          .isChecked = [&on] { return !on.dock.isHidden(); }});
    on.actions.add(menu,
                   {.text = Text::tr("Open a &source file…"), .run = [&on] { on.dock.browseForSource(); }});
    on.actions.add(menu,
                   {.text = Text::tr("R&ecipes…"), .run = [&on] { editRecipes(on.bench.context.window); }});
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("&Run my program"), .keys = keys("Ctrl+R"), .run = [&on] {
                              on.dock.runProgram();
                          }});
    on.actions.add(menu, {.text = Text::tr("&Find a failing maze"),
                          .keys = keys("Ctrl+Shift+R"),
                          .run = [&on] { on.dock.findFailure(); }});
    on.actions.add(menu, {.text = Text::tr("&Copy the failing input"), .keys = keys("F9"), .run = [&on] {
                              on.dock.copyFailingInput();
                          }});
}

}  // namespace mazestep
