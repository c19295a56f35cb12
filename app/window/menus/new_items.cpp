#include "window/menus/menus.hpp"

namespace mazestep {

void addNewItems(QMenu* menu, const MenuContext& on) {
    for (const Puzzle* puzzle : puzzles())
        on.actions.newMazes << on.actions.add(
            menu, {.text = puzzle->words().newMaze,
                   .keys = keys(puzzle->traits().newKeys),
                   .run = [&on, puzzle] { on.bench.opening.openNew(puzzle->traits().kind); }});
}

}  // namespace mazestep
