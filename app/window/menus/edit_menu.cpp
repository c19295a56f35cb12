#include <QApplication>
#include <QClipboard>

#include "render/text.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {
namespace {

void insertCase(Session& session, const Maze& maze) {
    session.document().insert(std::min(session.caseIndex() + 1, session.document().cases().size()), maze);
    session.setMode(Mode::Edit);
}

}  // namespace

void addEditMenu(QMenu* menu, const MenuContext& on) {
    on.actions.add(menu, {.text = Text::tr("&Undo"),
                          .keys = keys("Ctrl+Z"),
                          .run = [&on] { on.bench.modes.current().undo(); },
                          .isEnabled = [&on] { return on.bench.modes.current().canUndo(); },
                          .id = Act::Undo,
                          .glyph = "undo"});
    on.actions.add(menu, {.text = Text::tr("&Redo"),
                          .keys = keys("Ctrl+Shift+Z; Ctrl+Y"),
                          .run = [&on] { on.session().document().history().redo(); },
                          .isEnabled = [&on] { return on.bench.modes.current().canRedo(); },
                          .id = Act::Redo,
                          .glyph = "redo"});
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("&Paste maze text"), .keys = keys("Ctrl+V"), .run = [&on] {
                              on.bench.opening.openMime(QApplication::clipboard()->mimeData());
                          }});
    on.actions.add(menu, {.text = Text::tr("&Copy answers"),
                          .keys = keys("Ctrl+C"),
                          .run = [&on] { on.bench.answering.copyAnswers(); },
                          .isEnabled = on.isOpen()});
    on.actions.add(menu, {.text = Text::tr("Copy p&icture"),
                          .keys = keys("Ctrl+Shift+C"),
                          .run = [&on] { on.bench.picturing.copyPicture(); },
                          .isEnabled = on.hasCase()});
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("&Add case"),
                          .keys = keys("Ctrl+T"),
                          .run = [&on] { insertCase(on.session(), on.session().puzzle().blankMaze()); },
                          .isEnabled = on.isOpen(),
                          .id = Act::AddCase,
                          .glyph = "plus"});
    on.actions.add(menu, {.text = Text::tr("&Duplicate case"),
                          .keys = keys("Ctrl+D"),
                          .run = [&on] { insertCase(on.session(), *on.session().maze()); },
                          .isEnabled = on.hasCase(),
                          .id = Act::DuplicateCase,
                          .glyph = "duplicate"});
    on.actions.add(menu, {.text = Text::tr("De&lete case"),
                          .keys = keys("Ctrl+Del"),
                          .run = [&on] { on.session().document().remove(on.session().caseIndex()); },
                          .isEnabled =
                              [&on] {
                                  return on.session().mode() == Mode::Edit &&
                                         on.session().document().cases().size() > 1;
                              },
                          .id = Act::DeleteCase,
                          .glyph = "delete"});
}

}  // namespace mazestep
