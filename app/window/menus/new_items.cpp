#include "render/text.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {

void addNewItems(QMenu* menu, const MenuContext& on) {
    for (const Puzzle* puzzle : puzzles())
        on.actions.newMazes << on.actions.add(
            menu, {.text = puzzle->words().newMaze,
                   .keys = keys(puzzle->traits().newKeys),
                   .run = [&on, puzzle] { on.bench.opening.openNew(puzzle->traits().kind); }});
    on.actions.add(menu, {.text = Text::tr("New pu&zzle to try"),
                          .keys = keys("F2"),
                          .run = [&on] { on.bench.generating.openPuzzle(); },
                          .id = Act::NewPuzzle});
    on.actions.add(menu, {.text = Text::tr("&Generate…"), .keys = keys("Shift+F2"), .run = [&on] {
                              on.bench.generating.ask();
                          }});
}

}  // namespace mazestep
