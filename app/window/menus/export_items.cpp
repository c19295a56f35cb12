#include "render/text.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {

void addExportItems(QMenu* menu, const MenuContext& on) {
    on.actions.add(menu, {.text = Text::tr("&Export answers…"),
                          .keys = keys("Ctrl+E"),
                          .run = [&on] { on.bench.answering.exportAnswers(); },
                          .isEnabled = on.isOpen(),
                          .id = Act::ExportAnswers,
                          .glyph = "export"});
    on.actions.add(menu, {.text = Text::tr("Export &picture or worksheet…"),
                          .keys = keys("Ctrl+P"),
                          .run = [&on] { on.bench.picturing.openDialog(); },
                          .isEnabled = on.hasCase()});
}

}  // namespace mazestep
