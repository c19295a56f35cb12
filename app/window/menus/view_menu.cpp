#include <QActionGroup>

#include "render/language.hpp"
#include "render/text.hpp"
#include "window/appearance.hpp"
#include "window/board/board_view.hpp"
#include "window/course/question_box.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {
namespace {

Zoomable& zoomedView(const MenuContext& on) {
    auto* focused = dynamic_cast<Zoomable*>(on.board.window()->focusWidget());
    return focused != nullptr ? *focused : on.board;
}

void addModes(QMenu* menu, const MenuContext& on) {
    auto* group = new QActionGroup(&on.actions);
    for (const auto& mode : on.bench.modes.all()) {
        const ModeTraits traits = mode->traits();
        const auto enter = [&on, id = traits.id] {
            on.session().setMode(id);
            on.board.setFocus();
            if (id == Mode::Judge) on.bench.judging.open();
        };
        // With no file open, Watch is the welcome page.
        const bool needsFile = mode->needsCase() && traits.id != Mode::Watch;
        on.actions.modes << group->addAction(
            on.actions.add(menu, {.text = traits.title,
                                  .keys = keys(traits.keys),
                                  .run = enter,
                                  .isEnabled = needsFile ? on.isOpen() : Condition(),
                                  .glyph = traits.glyph,
                                  .isChecked = [&on, id = traits.id] { return on.session().mode() == id; }}));
    }
}

void addLayoutItems(QMenu* menu, const MenuContext& on) {
    using Parts = WindowLayout::Parts;
    const auto add = [&](const QString& text, const char* key, bool Parts::* part) {
        on.actions.add(menu, {.text = text,
                              .keys = keys(key),
                              .run =
                                  [&on, part] {
                                      on.layout.set(part, !(on.layout.parts().*part));
                                      on.board.setFocus();
                                  },
                              .isEnabled = on.isOpen(),
                              .isChecked = [&on, part] { return on.layout.parts().*part; }});
    };
    add(Text::tr("List of &cases"), "F7", &Parts::hasCases);
    add(Text::tr("&Side panel"), "F8", &Parts::hasPanel);
    add(Text::tr("&Present"), "F11", &Parts::isPresenting);
}

/// Each choice is a stored value and its name.
void addChoices(QMenu* menu, Actions& actions, const std::vector<std::pair<QString, QString>>& choices,
                const QString& current, const std::function<void(const QString&)>& choose) {
    auto* group = new QActionGroup(&actions);
    for (const auto& choice : choices) {
        QAction* action = actions.add(
            menu, {.text = choice.second, .run = [choose, value = choice.first] { choose(value); }});
        group->addAction(action)->setCheckable(true);
        action->setChecked(current == choice.first);
    }
}

}  // namespace

void addViewMenu(QMenu* menu, const MenuContext& on) {
    addModes(menu, on);
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("&Hide answers"),
                          .keys = keys("Ctrl+H; Ctrl+Shift+H"),  // macOS keeps the first for itself
                          .run = [&on] { on.session().setHidesAnswers(!on.session().hidesAnswers()); },
                          .id = Act::HideAnswers,
                          .glyph = "hide",
                          .isChecked = [&on] { return on.session().hidesAnswers(); }});
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("Zoom &in"),
                          .keys = keys("Ctrl++; Ctrl+="),
                          .run = [&on] { zoomedView(on).zoomBy(1.5); },
                          .isEnabled = on.hasCase(),
                          .id = Act::ZoomIn,
                          .glyph = "zoom-in"});
    on.actions.add(menu, {.text = Text::tr("Zoom &out"),
                          .keys = keys("Ctrl+-"),
                          .run = [&on] { zoomedView(on).zoomBy(1 / 1.5); },
                          .isEnabled = on.hasCase(),
                          .id = Act::ZoomOut,
                          .glyph = "zoom-out"});
    on.actions.add(menu, {.text = Text::tr("&Fit"),
                          .keys = keys("F; Ctrl+0"),
                          .run = [&on] { zoomedView(on).fit(); },
                          .isEnabled = on.hasCase(),
                          .id = Act::Fit,
                          .glyph = "fit"});
    menu->addSeparator();
    addLayoutItems(menu, on);
    on.actions.add(menu, {.text = Text::tr("&Questions in Explain"),
                          .run =
                              [&on] {
                                  setAsksQuestions(on.session(), on.bench.settings,
                                                   !on.session().course().asksQuestions);
                              },
                          .isChecked = [&on] { return on.session().course().asksQuestions; }});
    menu->addSeparator();
    Settings& settings = on.bench.settings;
    addChoices(
        menu->addMenu(Text::tr("The&me")), on.actions,
        {{"system", Text::tr("As the system")}, {"light", Text::tr("Light")}, {"dark", Text::tr("Dark")}},
        settings.theme(), [&settings](const QString& theme) {
            settings.setTheme(theme);
            useTheme(theme);
        });
    addChoices(menu->addMenu(Text::tr("&Language")), on.actions,
               {{"system", Text::tr("As the system")}, {"en", "English"}, {"ko", "한국어"}},
               settings.language(), [&on](const QString& language) {
                   on.bench.settings.setLanguage(language);
                   useLanguage(language);
                   on.rebuildWidgets();
               });
}

}  // namespace mazestep
