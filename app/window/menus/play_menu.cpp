#include "render/text.hpp"
#include "window/board/board_view.hpp"
#include "window/flows/dialogs.hpp"
#include "window/menus/menus.hpp"

namespace mazestep {
namespace {

void askStep(QWidget* window, Playback& playback) {
    const auto stepOf = [&playback](const QString& text) {
        const std::optional<std::uint64_t> step = parseStep(text, playback.step());
        return step <= playback.timeline().last() ? step : std::nullopt;
    };
    playback.setPlaying(false);
    askText(
        window, Text::tr("Go to step"),
        fill(Text::tr("A step from 0 to %1, such as 16 or 1e18. +9 and -9 count from the current step."),
             playback.timeline().isEndless ? QString("2^64 - 1") : toText(playback.timeline().last())),
        toText(playback.step()), [stepOf](const QString& text) { return stepOf(text).has_value(); },
        [&playback, stepOf](const QString& text) { playback.seek(stepOf(text).value_or(playback.step())); });
}

/// A presenter's clicker sends PgUp and PgDn, so while presenting they step instead.
void addPagingItems(QMenu* menu, const MenuContext& on) {
    const auto add = [&](const QString& text, const char* key, int direction) {
        const auto target = [&on, direction] {
            return direction > 0 ? on.session().order().next() : on.session().order().previous();
        };
        const auto page = [&on, direction, target] {
            if (!on.layout.isPresenting())
                on.session().showCase(target().value_or(on.session().caseIndex()));
            else if (direction > 0)
                on.session().playback().stepForward();
            else
                on.session().playback().stepBack();
        };
        on.actions.add(menu, {.text = text, .keys = keys(key), .run = page, .isEnabled = [&on, target] {
                                  return on.layout.isPresenting() || target().has_value();
                              }});
    };
    add(Text::tr("P&revious case"), "PgUp", -1);
    add(Text::tr("&Next case"), "PgDown", 1);
}

}  // namespace

void addPlayMenu(QMenu* menu, const MenuContext& on) {
    Playback& playback = on.session().playback();
    const Condition hasTransport = [&on] {
        return on.session().maze() != nullptr && on.bench.modes.current().plays();
    };
    const Condition plays = [&playback, hasTransport] {
        return hasTransport() && playback.timeline().last() > 0;
    };
    // The goal of an endless animation is the answer, which is hidden whenever the cycle is.
    const Condition hasGoal = [&playback, plays] {
        return plays() && (!playback.timeline().isEndless || playback.timeline().hasCycle());
    };
    on.actions.add(menu, {.text = Text::tr("&Play or pause"),
                          .keys = keys("Return; Enter"),
                          .run = [&playback] { playback.setPlaying(!playback.isPlaying()); },
                          .isEnabled = plays,
                          .id = Act::Play,
                          .glyph = "play"});
    on.actions.add(menu, {.text = Text::tr("&Step"),
                          .keys = keys("Space"),
                          .run = [&playback] { playback.stepForward(); },
                          .isEnabled = plays,
                          .id = Act::Step,
                          .glyph = "step"});
    on.actions.add(menu, {.text = Text::tr("Step &back"),
                          .keys = keys("Backspace"),
                          .run = [&playback] { playback.stepBack(); },
                          .isEnabled = plays,
                          .id = Act::StepBack,
                          .glyph = "back"});
    menu->addSeparator();
    on.actions.add(menu, {.text = Text::tr("Go to the st&art"),
                          .keys = keys("Home"),
                          .run = [&playback] { playback.seek(0); },
                          .isEnabled = plays,
                          .id = Act::First,
                          .glyph = "first"});
    on.actions.add(menu, {.text = Text::tr("Go to the &end"),
                          .keys = keys("End"),
                          .run = [&playback] { playback.seek(playback.timeline().goal); },
                          .isEnabled = hasGoal,
                          .id = Act::Last,
                          .glyph = "last"});
    on.actions.add(menu,
                   {.text = Text::tr("Go to the &cycle's entry"),
                    .keys = keys("C"),
                    .run = [&playback] { playback.seek(playback.timeline().laps.tail); },
                    .isEnabled = [&playback, plays] { return plays() && playback.timeline().hasCycle(); },
                    .id = Act::CycleEntry});
    on.actions.add(
        menu, {.text = Text::tr("&Go to step…"),
               .keys = keys("Ctrl+G"),
               .run = [&on] { askStep(on.bench.context.window, on.session().playback()); },
               // In Try, step L would give the answer away.
               .isEnabled = [&on, plays,
                             hasGoal] { return on.session().mode() == Mode::Try ? hasGoal() : plays(); }});
    menu->addSeparator();
    const auto speedUp = [&on, &playback](int notches) {
        return [&on, &playback, notches] {
            playback.changeSpeed(notches);
            on.bench.settings.setSpeed(playback.speed());
        };
    };
    on.actions.add(menu, {.text = Text::tr("&Faster"),
                          .keys = keys("+; ="),
                          .run = speedUp(1),
                          .isEnabled = hasTransport,
                          .id = Act::Faster,
                          .glyph = "plus"});
    on.actions.add(menu, {.text = Text::tr("S&lower"),
                          .keys = keys("-"),
                          .run = speedUp(-1),
                          .isEnabled = hasTransport,
                          .id = Act::Slower,
                          .glyph = "minus"});
    menu->addSeparator();
    addPagingItems(menu, on);
    menu->addSeparator();
    const auto stop = [&on] {
        if (!on.session().jobs().status()) on.layout.set(&WindowLayout::Parts::isPresenting, false);
        on.session().jobs().stopAll();
        on.board.setFocus();
    };
    on.actions.add(menu, {.text = Text::tr("St&op the search"), .keys = keys("Esc"), .run = stop});
}

}  // namespace mazestep
