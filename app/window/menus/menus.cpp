#include "window/menus/menus.hpp"

#include "render/text.hpp"
#include "window/help.hpp"

namespace mazestep {

void buildMenus(QMenuBar* bar, const MenuContext& on) {
    addFileMenu(bar->addMenu(Text::tr("&File")), on);
    addEditMenu(bar->addMenu(Text::tr("&Edit")), on);
    addViewMenu(bar->addMenu(Text::tr("&View")), on);
    addPlayMenu(bar->addMenu(Text::tr("&Play")), on);
    addCheckMenu(bar->addMenu(Text::tr("&Check")), on);

    QMenu* menu = bar->addMenu(Text::tr("&Help"));
    QWidget* window = on.bench.context.window;
    on.actions.add(menu, {.text = Text::tr("&Rules of both mazes"), .keys = keys("F1"), .run = [window] {
                              showRules(window);
                          }});
    on.actions.add(menu, {.text = Text::tr("&Keyboard shortcuts"),
                          .keys = keys("Ctrl+/; ?"),
                          .run = [&on, window, bar] { showShortcuts(window, bar, on.bench.modes); }});
    on.actions.add(menu, {.text = Text::tr("&About mazestep"), .run = [window] { showAbout(window); }});
}

}  // namespace mazestep
