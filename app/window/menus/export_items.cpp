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
    QMenu* asShown = menu->addMenu(Text::tr("Export as sho&wn"));
    const auto picture = [&on](PictureFormat format) {
        return [&on, format] { on.bench.picturing.exportPicture(format); };
    };
    on.actions.add(asShown, {.text = Text::tr("Export picture as &PNG…"),
                             .keys = keys("Ctrl+Shift+E"),
                             .run = picture(PictureFormat::Png),
                             .isEnabled = on.hasCase()});
    on.actions.add(asShown, {.text = Text::tr("Export picture as S&VG…"),
                             .run = picture(PictureFormat::Svg),
                             .isEnabled = on.hasCase()});
    on.actions.add(asShown, {.text = Text::tr("Export animation as &GIF…"),
                             .keys = keys("Ctrl+Shift+G"),
                             .run = picture(PictureFormat::Gif),
                             .isEnabled = on.hasCase()});
}

}  // namespace mazestep
