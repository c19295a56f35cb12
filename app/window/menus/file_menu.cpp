#include "mazestep/printable.hpp"
#include "render/text.hpp"
#include "window/flows/package_flow.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {
namespace {

void fillRecent(QMenu* menu, Workbench& bench) {
    menu->clear();
    for (const QString& path : bench.settings.recentFiles())
        menu->addAction(toText(printable(nativePath(path))).replace('&', "&&"), menu,
                        [&bench, path] { bench.opening.openFile(path); });
    menu->setEnabled(!menu->isEmpty());
    menu->addSeparator();
    menu->addAction(Text::tr("Clear this list"), menu, [&bench] { bench.settings.clearRecentFiles(); });
}

}  // namespace

void addFileMenu(QMenu* menu, const MenuContext& on) {
    addNewItems(menu, on);
    on.actions.add(menu, {.text = Text::tr("&Open…"),
                          .keys = keys("Ctrl+O"),
                          .run = [&on] { on.bench.opening.browse(); },
                          .id = Act::Open,
                          .glyph = "open"});
    QMenu* recent = menu->addMenu(Text::tr("Open rece&nt"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&on, recent] { fillRecent(recent, on.bench); });
    QMenu* samples = menu->addMenu(Text::tr("Open exa&mple"));
    for (const Puzzle* puzzle : puzzles())
        for (const Example& example : puzzle->words().examples)
            on.actions.add(samples, {.text = example.title,
                                     .run = [&on, example] { on.bench.opening.openExample(example); }});
    on.actions.add(menu, {.text = Text::tr("Re&load"),
                          .run = [&on] { on.bench.reloading.reload(); },
                          .isEnabled = [&on] { return !on.session().document().origin().path.isEmpty(); }});
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("&Save"),
                          .keys = keys("Ctrl+S"),
                          .run = [&on] { on.bench.saving.save(); },
                          .isEnabled = on.isOpen()});
    on.actions.add(menu, {.text = Text::tr("Save &as…"),
                          .keys = keys("Ctrl+Shift+S"),
                          .run = [&on] { on.bench.saving.saveAs(); },
                          .isEnabled = on.isOpen()});
    on.actions.add(menu, {.text = Text::tr("Save test set…"),
                          .run = [&on] { on.bench.testSets.save(); },
                          .isEnabled = on.hasCase()});
    QMenu* packages = menu->addMenu(Text::tr("Save problem pac&kage"));
    for (const Puzzle* puzzle : puzzles())
        on.actions.add(packages, {.text = puzzle->words().name + "…", .run = [&on, puzzle] {
                                      savePackage(on.bench.context, puzzle->traits().kind);
                                  }});
    menu->addSeparator();
    addExportItems(menu, on);
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("&Quit"), .keys = keys("Ctrl+Q"), .run = [&on] {
                              on.bench.context.window->close();
                          }});
}

}  // namespace mazestep
