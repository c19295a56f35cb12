#include "window/menus.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>

#include "mazestep/printable.hpp"
#include "render/language.hpp"
#include "render/text.hpp"
#include "session/document/edits.hpp"
#include "window/appearance.hpp"
#include "window/examples.hpp"
#include "window/flows/dialogs.hpp"
#include "window/help.hpp"

namespace mazestep {
namespace {

/// "Ctrl+Y; F4". The first is the one that is shown.
QList<QKeySequence> keys(const char* list) {
    return QKeySequence::listFromString(list);
}

/// Its actions hold references to it, so it lives as long as they do.
class Menus : public QObject {
public:
    Menus(QMenuBar* bar, Actions& actions, Workbench& bench, ViewCommands view)
        : QObject(&actions),
          actions_(actions),
          bench_(bench),
          session_(bench.session),
          view_(std::move(view)) {
        addFile(bar->addMenu(Text::tr("&File")));
        addEdit(bar->addMenu(Text::tr("&Edit")));
        addView(bar->addMenu(Text::tr("&View")));
        addPlay(bar->addMenu(Text::tr("&Play")));
        addCheck(bar->addMenu(Text::tr("&Check")));
        addHelp(bar->addMenu(Text::tr("&Help")), bar);
    }

private:
    QAction* add(QMenu* menu, ActionSpec spec) { return actions_.add(menu, std::move(spec)); }
    Playback& playback() { return session_.playback(); }
    Document& document() { return session_.document(); }

    void addFile(QMenu* menu) {
        add(menu, {Text::tr("New &robot maze"),
                   keys("Ctrl+N"),
                   [this] { bench_.opening.openNew(Kind::Robot); },
                   {},
                   Act::NewRobot});
        add(menu, {Text::tr("New &tilt board"),
                   keys("Ctrl+Shift+N"),
                   [this] { bench_.opening.openNew(Kind::Tilt); },
                   {},
                   Act::NewTilt});
        add(menu,
            {Text::tr("&Open…"), keys("Ctrl+O"), [this] { bench_.opening.browse(); }, {}, Act::Open, "open"});
        QMenu* recent = menu->addMenu(Text::tr("Open rece&nt"));
        connect(menu, &QMenu::aboutToShow, recent, [this, recent] { fillRecent(recent); });
        QMenu* samples = menu->addMenu(Text::tr("Open exa&mple"));
        for (const Example& example : examples())
            add(samples, {example.title, {}, [this, example] {
                              bench_.opening.openText(example.title, example.text);
                          }});
        menu->addSeparator();
        add(menu, {Text::tr("&Save"), keys("Ctrl+S"), [this] { bench_.saving.save(); }, isOpen_});
        add(menu, {Text::tr("Save &as…"), keys("Ctrl+Shift+S"), [this] { bench_.saving.saveAs(); }, isOpen_});
        menu->addSeparator();
        add(menu, {Text::tr("&Export answers…"), keys("Ctrl+E"), [this] { bench_.exporting.exportAnswers(); },
                   isOpen_, Act::ExportAnswers, "export"});
        const auto picture = [this](PictureFormat format) {
            return [this, format] { bench_.exporting.exportPicture(format); };
        };
        add(menu, {Text::tr("Export picture as &PNG…"), keys("Ctrl+Shift+E"), picture(PictureFormat::Png),
                   hasCase_});
        add(menu, {Text::tr("Export picture as S&VG…"), {}, picture(PictureFormat::Svg), hasCase_});
        add(menu, {Text::tr("Export animation as &GIF…"), keys("Ctrl+Shift+G"), picture(PictureFormat::Gif),
                   hasCase_});
        menu->addSeparator();
        add(menu, {Text::tr("&Quit"), keys("Ctrl+Q"), [this] { bench_.context.window->close(); }});
    }

    void fillRecent(QMenu* menu) {
        menu->clear();
        for (const QString& path : bench_.settings.recentFiles())
            menu->addAction(toText(printable(path.toStdString())).replace('&', "&&"), this,
                            [this, path] { bench_.opening.openFile(path); });
        menu->setEnabled(!menu->isEmpty());
        menu->addSeparator();
        menu->addAction(Text::tr("Clear this list"), this, [this] { bench_.settings.clearRecentFiles(); });
    }

    void addEdit(QMenu* menu) {
        const auto isTilting = [this] { return session_.mode() == Mode::Try && session_.shows(Kind::Tilt); };
        add(menu, {Text::tr("&Undo"), keys("Ctrl+Z"),
                   [this, isTilting] { isTilting() ? session_.takeBackTilt() : document().history().undo(); },
                   [this, isTilting] {
                       return isTilting() ? playback().wantedStep() > 0 : document().history().canUndo();
                   },
                   Act::Undo, "undo"});
        add(menu, {Text::tr("&Redo"), keys("Ctrl+Shift+Z; Ctrl+Y"), [this] { document().history().redo(); },
                   [this, isTilting] { return !isTilting() && document().history().canRedo(); }, Act::Redo,
                   "redo"});
        menu->addSeparator();
        add(menu, {Text::tr("&Paste maze text"), keys("Ctrl+V"),
                   [this] { bench_.opening.openMime(QApplication::clipboard()->mimeData()); }});
        add(menu,
            {Text::tr("&Copy answers"), keys("Ctrl+C"), [this] { bench_.exporting.copyAnswers(); }, isOpen_});
        add(menu, {Text::tr("Copy p&icture"), keys("Ctrl+Shift+C"),
                   [this] { bench_.exporting.copyPicture(); }, hasCase_});
        menu->addSeparator();
        const auto insert = [this](const Maze& maze) {
            document().insert(std::min(session_.caseIndex() + 1, document().cases().size()), maze);
            session_.setMode(Mode::Edit);
        };
        add(menu, {Text::tr("&Add case"), keys("Ctrl+T"),
                   [this, insert] { insert(blankMaze(document().kind())); }, isOpen_, Act::AddCase, "plus"});
        add(menu, {Text::tr("&Duplicate case"), keys("Ctrl+D"), [this, insert] { insert(*session_.maze()); },
                   hasCase_, Act::DuplicateCase, "duplicate"});
        add(menu,
            {Text::tr("De&lete case"), keys("Ctrl+Del"), [this] { document().remove(session_.caseIndex()); },
             [this] { return session_.mode() == Mode::Edit && document().cases().size() > 1; },
             Act::DeleteCase, "delete"});
    }

    void addView(QMenu* menu) {
        auto* modes = new QActionGroup(this);
        const auto addMode = [&](const QString& text, const char* key, Mode mode, Act id, const char* glyph) {
            const auto enter = [this, mode] {
                session_.setMode(mode);
                view_.focusBoard();
            };
            modes->addAction(add(menu, {text, keys(key), enter, isOpen_, id, glyph,
                                        [this, mode] { return session_.mode() == mode; }}));
        };
        addMode(Text::tr("&Watch"), "Ctrl+1", Mode::Watch, Act::Watch, "watch");
        addMode(Text::tr("&Edit"), "Ctrl+2", Mode::Edit, Act::Edit, "edit");
        addMode(Text::tr("&Try"), "Ctrl+3", Mode::Try, Act::Try, "try");
        menu->addSeparator();
        add(menu, {Text::tr("&Hide answers"),
                   keys("Ctrl+H"),
                   [this] { session_.setHidesAnswers(!session_.hidesAnswers()); },
                   {},
                   Act::HideAnswers,
                   "hide",
                   [this] { return session_.hidesAnswers(); }});
        menu->addSeparator();
        add(menu, {Text::tr("Zoom &in"), keys("Ctrl++; Ctrl+="), [this] { view_.zoom(1.5); }, hasCase_,
                   Act::ZoomIn, "zoom-in"});
        add(menu, {Text::tr("Zoom &out"), keys("Ctrl+-"), [this] { view_.zoom(1 / 1.5); }, hasCase_,
                   Act::ZoomOut, "zoom-out"});
        add(menu, {Text::tr("&Fit"), keys("F; Ctrl+0"), view_.fit, hasCase_, Act::Fit, "fit"});
        menu->addSeparator();
        addChoices(
            menu->addMenu(Text::tr("The&me")),
            {{"system", Text::tr("As the system")}, {"light", Text::tr("Light")}, {"dark", Text::tr("Dark")}},
            &Settings::theme, [this](const QString& theme) {
                bench_.settings.setTheme(theme);
                useTheme(theme);
            });
        addChoices(menu->addMenu(Text::tr("&Language")),
                   {{"system", Text::tr("As the system")}, {"en", "English"}, {"ko", "한국어"}},
                   &Settings::language, [this](const QString& language) {
                       bench_.settings.setLanguage(language);
                       useLanguage(language);
                       view_.rebuild();
                   });
    }

    void addChoices(QMenu* menu, const std::vector<std::pair<QString, QString>>& choices,
                    QString (Settings::*current)() const, const std::function<void(const QString&)>& choose) {
        auto* group = new QActionGroup(this);
        for (const auto& choice : choices) {
            QAction* action =
                add(menu, {choice.second, {}, [choose, value = choice.first] { choose(value); }});
            group->addAction(action)->setCheckable(true);
            action->setChecked((bench_.settings.*current)() == choice.first);
        }
    }

    void addPlay(QMenu* menu) {
        const Condition hasTransport = [this] { return hasCase_() && session_.mode() != Mode::Edit; };
        const Condition plays = [this, hasTransport] {
            return hasTransport() && playback().timeline().last() > 0;
        };
        const Condition hasGoal = [this, plays] {
            return plays() && !(session_.hidesAnswers() && session_.shows(Kind::Robot));
        };
        add(menu, {Text::tr("&Play or pause"), keys("Return; Enter"),
                   [this] { playback().setPlaying(!playback().isPlaying()); }, plays, Act::Play, "play"});
        add(menu, {Text::tr("&Step"), keys("Space"), [this] { playback().stepForward(); }, plays, Act::Step,
                   "step"});
        add(menu, {Text::tr("Step &back"), keys("Backspace"), [this] { playback().stepBack(); }, plays,
                   Act::StepBack, "back"});
        menu->addSeparator();
        add(menu, {Text::tr("Go to the st&art"), keys("Home"), [this] { playback().seek(0); }, plays,
                   Act::First, "first"});
        add(menu, {Text::tr("Go to the &end"), keys("End"),
                   [this] { playback().seek(playback().timeline().goal); }, hasGoal, Act::Last, "last"});
        add(menu, {Text::tr("Go to the &cycle's entry"), keys("C"),
                   [this] { playback().seek(playback().timeline().tail); },
                   [this, plays] { return plays() && playback().timeline().period > 0; }, Act::CycleEntry});
        add(menu,
            {Text::tr("&Go to step…"), keys("Ctrl+G"), [this] { askStep(); }, plays, Act::GoTo, "go-to"});
        menu->addSeparator();
        const auto speedUp = [this](int notches) {
            return [this, notches] {
                playback().changeSpeed(notches);
                bench_.settings.setSpeed(playback().speed());
            };
        };
        add(menu, {Text::tr("&Faster"), keys("+; ="), speedUp(1), hasTransport, Act::Faster, "plus"});
        add(menu, {Text::tr("S&lower"), keys("-"), speedUp(-1), hasTransport, Act::Slower, "minus"});
        menu->addSeparator();
        add(menu, {Text::tr("P&revious case"), keys("PgUp"),
                   [this] { session_.showCase(session_.caseIndex() - 1); },
                   [this] { return session_.caseIndex() > 0; }});
        add(menu,
            {Text::tr("&Next case"), keys("PgDown"), [this] { session_.showCase(session_.caseIndex() + 1); },
             [this] { return session_.caseIndex() + 1 < document().cases().size(); }});
        menu->addSeparator();
        add(menu, {Text::tr("St&op the search"), keys("Esc"), [this] {
                       session_.jobs().stopAll();
                       view_.focusBoard();
                   }});
    }

    void askStep() {
        const auto stepOf = [this](const QString& text) {
            const std::optional<std::uint64_t> step = parseStep(text, playback().step());
            return step <= playback().timeline().last() ? step : std::nullopt;
        };
        playback().setPlaying(false);
        askText(
            bench_.context.window, Text::tr("Go to step"),
            fill(
                Text::tr("A step from 0 to %1, such as 16 or 1e18. +9 and -9 count from the current step."),
                playback().timeline().isEndless ? QString("2^64 - 1") : toText(playback().timeline().last())),
            toText(playback().step()), [stepOf](const QString& text) { return stepOf(text).has_value(); },
            [this, stepOf](const QString& text) {
                playback().seek(stepOf(text).value_or(playback().step()));
            });
    }

    void addCheck(QMenu* menu) {
        add(menu, {Text::tr("Find my &bug"),
                   keys("Ctrl+B"),
                   view_.toggleChecker,
                   {},
                   Act::ShowChecker,
                   "bug",
                   view_.showsChecker});
        menu->addSeparator();
        add(menu, {Text::tr("&Run my program"), keys("Ctrl+R"), view_.runProgram, isOpen_});
        add(menu, {Text::tr("&Find a failing maze"), keys("Ctrl+Shift+R"), view_.findFailure});
    }

    void addHelp(QMenu* menu, QMenuBar* bar) {
        QWidget* window = bench_.context.window;
        add(menu, {Text::tr("&Rules of both mazes"), keys("F1"), [window] { showRules(window); }});
        add(menu, {Text::tr("&Keyboard shortcuts"), keys("Ctrl+/; ?"),
                   [window, bar] { showShortcuts(window, bar); }});
        add(menu, {Text::tr("&About mazestep"), {}, [window] { showAbout(window); }});
    }

    Actions& actions_;
    Workbench& bench_;
    Session& session_;
    ViewCommands view_;
    Condition isOpen_ = [this] { return document().isOpen(); };
    Condition hasCase_ = [this] { return session_.maze() != nullptr; };
};

}  // namespace

void buildMenus(QMenuBar* bar, Actions& actions, Workbench& bench, const ViewCommands& view) {
    new Menus(bar, actions, bench, view);
}

}  // namespace mazestep
