#include "window/help.hpp"

#include "cli/options/command_line.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/menus/actions.hpp"

namespace mazestep {
namespace {

QString element(const QString& tag, const QString& text) {
    return fill("<%1>%2</%1>", tag, text.toHtmlEscaped());
}

QString keyTable(const QString& title, const std::vector<std::pair<QString, QString>>& rows) {
    QString html = element("h3", title) + "<table cellpadding=2>";
    for (const auto& [key, effect] : rows)
        html += fill("<tr><td width=170>%1</td>%2</tr>", element("b", key), element("td", effect));
    return html + "</table>";
}

}  // namespace

void showRules(QWidget* parent) {
    QString html;
    for (const Puzzle* puzzle : puzzles()) {
        const PuzzleWords words = puzzle->words();
        html += element("h2", words.rulesTitle);
        for (const QString& paragraph : words.rules) html += element("p", paragraph);
        html += element("pre", words.sample);
    }
    showPage(parent, Text::tr("Rules of both mazes"), html);
}

void showShortcuts(QWidget* parent, const QMenuBar* bar, const Modes& modes) {
    QString html;
    for (const QAction* top : bar->actions()) {
        std::vector<std::pair<QString, QString>> rows;
        for (const QAction* action : top->menu()->actions())
            if (!action->shortcut().isEmpty())
                rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                                  bareText(action->text()));
        html += keyTable(bareText(top->text()), rows);
    }
    html += keyTable(Text::tr("On the board"),
                     {{Text::tr("Wheel"), Text::tr("Zoom")},
                      {"Ctrl+←↑→↓", Text::tr("Pan; so does dragging with the middle button")}});
    html += keyTable(Text::tr("While presenting"), {{"PgDown PgUp", Text::tr("Step forward and back")},
                                                    {"F11 Esc", Text::tr("Stop presenting")}});
    for (const auto& mode : modes.all()) html += keyTable(mode->traits().keysTitle, mode->traits().keyHelp);
    showPage(parent, Text::tr("Keyboard shortcuts"), html);
}

void showAbout(QWidget* parent) {
    askChoice(parent, fill("mazestep %1", QString(programVersion())),
              Text::tr("An exact solver and viewer for robot and tilt mazes."),
              {{Text::tr("Close"), QMessageBox::RejectRole, {}}});
}

}  // namespace mazestep
