#include "render/text.hpp"
#include "window/board/board_view.hpp"
#include "window/check/recipes_dialog.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {

void addCheckMenu(QMenu* menu, const MenuContext& on) {
    JudgeFlow& judging = on.bench.judging;
    const auto toggle = [&on, &judging] {
        if (on.session().mode() != Mode::Judge) return judging.open();
        on.session().setMode(Mode::Watch);
        on.board.setFocus();
    };
    on.actions.add(menu, {.text = Text::tr("&Judge my program"),
                          .keys = keys("Ctrl+B"),
                          .run = toggle,
                          .id = Act::Judge,
                          .isChecked = [&on] { return on.session().mode() == Mode::Judge; }});
    on.actions.add(
        menu, {.text = Text::tr("Open a &source file…"), .run = [&judging] { judging.browseForSource(); }});
    on.actions.add(menu, {.text = Text::tr("Open a &folder of programs…"),
                          .run = [&judging] { judging.browseForClass(); }});
    on.actions.add(menu,
                   {.text = Text::tr("R&ecipes…"), .run = [&on] { editRecipes(on.bench.context.window); }});
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("&Run my program"), .keys = keys("Ctrl+R"), .run = [&judging] {
                              judging.runOnOpenCases();
                          }});
    on.actions.add(menu, {.text = Text::tr("Search random &mazes"),
                          .keys = keys("Ctrl+Shift+R"),
                          .run = [&judging] { judging.findFailure(); }});
    on.actions.add(menu, {.text = Text::tr("&Copy the failing input"), .keys = keys("F9"), .run = [&judging] {
                              judging.copyFailingInput();
                          }});
}

}  // namespace mazestep
