#include "window/help.hpp"

#include "cli/options/command_line.hpp"
#include "render/text.hpp"
#include "window/actions.hpp"
#include "window/flows/dialogs.hpp"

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
    showPage(
        parent, Text::tr("Rules of both mazes"),
        element("h2", Text::tr("Robot (Infinity Maze, BOJ 13787)")) +
            element("p", Text::tr("In one move the robot turns right until the cell ahead is free, then goes "
                                  "one cell ahead. The edge counts as a wall, and turns are not moves. The "
                                  "answer is its row, column and heading right after move L.")) +
            element("p", Text::tr("Its state is its cell and heading. The tail is the first step whose state "
                                  "comes again, and the period is the number of moves until it does.")) +
            element("p", Text::tr("Each case is H W L and then H rows: . is free, # is wall, and one of N E "
                                  "S W is the robot. 0 0 0 ends the file.")) +
            element("pre", "3 3 16\nE..\n.#.        →  1 1 N\n...\n0 0 0") +
            element("h2", Text::tr("Tilt (Maze, BOJ 10218)")) +
            element(
                "p",
                Text::tr(
                    "One ball lies on an unknown free cell. A tilt (L, R, U or D) rolls it until the next "
                    "cell is a wall, and it drops as soon as it reaches a hole. The answer is a sequence of "
                    "at most 10 tilts that drops the ball wherever it started, or XHAE if there is none.")) +
            element("p", Text::tr("The board shows every possible ball. They do not block one another: two "
                                  "that stop on one cell are one from then on. mazestep gives the first "
                                  "shortest sequence in the order L, R, U, D.")) +
            element("p", Text::tr("The file starts with the number of cases. Each is N M and then N rows: . "
                                  "is free, # is wall and O is a hole.")) +
            element("pre", "1\n4 4\n#O##\n#..#       →  LU\n#..#\n####"));
}

void showShortcuts(QWidget* parent, const QMenuBar* bar) {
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
    html += keyTable(Text::tr("In Watch mode"),
                     {{"← →", Text::tr("Step back and forward")},
                      {"↑ ↓", Text::tr("Previous and next case")},
                      {Text::tr("Click"), Text::tr("Go to the robot's next visit to that cell")}});
    html += keyTable(Text::tr("In Edit mode"),
                     {{"←↑→↓", Text::tr("Move the cursor; with Shift, draw as it moves")},
                      {"Space", Text::tr("Use the tool at the cursor")},
                      {"1 2 3", Text::tr("Choose the tool")},
                      {"# . O", Text::tr("Wall, free cell, hole")},
                      {"N E S W", Text::tr("Place the robot with that heading")}});
    html += keyTable(Text::tr("In Try mode"),
                     {{"←↑→↓", Text::tr("Tilt the board, or turn your robot answer")},
                      {Text::tr("Click"), Text::tr("Follow that ball, or answer with that cell")},
                      {"H", Text::tr("Hint")}});
    showPage(parent, Text::tr("Keyboard shortcuts"), html);
}

void showAbout(QWidget* parent) {
    askChoice(parent, fill("mazestep %1", QString(programVersion())),
              Text::tr("An exact solver and viewer for robot and tilt mazes."),
              {{Text::tr("Close"), QMessageBox::RejectRole, {}}});
}

}  // namespace mazestep
