#include "window/workspace.hpp"

#include <QScrollArea>
#include <QSplitter>

#include "render/text.hpp"
#include "window/panels/case_list.hpp"
#include "window/panels/edit_panel.hpp"
#include "window/panels/limits_box.hpp"
#include "window/panels/robot_panel.hpp"
#include "window/panels/tilt_panel.hpp"
#include "window/panels/try_panel.hpp"
#include "window/transport/transport.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QWidget* caseColumn(Workbench& bench, BoardView* board) {
    auto* column = new QWidget;
    QVBoxLayout* layout = panelLayout(column);
    layout->setSpacing(0);
    layout->addWidget(new CaseList(bench.session, bench.checker), 1);
    layout->addWidget(new LimitsBox(bench.session, board));
    return column;
}

QWidget* hiddenNotice(QAction* toggle) {
    auto* notice = new QWidget;
    QVBoxLayout* layout = panelLayout(notice);
    layout->addWidget(headingLabel(Text::tr("The answers are hidden")));
    layout->addWidget(pushButton(Text::tr("Reveal them"), "reveal", [toggle] { toggle->trigger(); }));
    return notice;
}

QWidget* panelColumn(Session& session, const Actions& actions, BoardView* board) {
    auto* editing = new EditPanel(session, actions, board->editor(), board);
    auto* trying = new TryPanel(session, actions, board);
    auto* robot = new RobotPanel(session, actions);
    auto* tilt = new TiltPanel(session);
    QWidget* hidden = hiddenNotice(actions[Act::HideAnswers]);
    QObject::connect(board, &BoardView::hintWanted, trying, &TryPanel::giveHint);

    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(16);
    for (QWidget* panel : std::initializer_list<QWidget*>{editing, trying, robot, tilt, hidden})
        layout->addWidget(panel);
    layout->addStretch();
    follow(session, column, [=, &session] {
        const bool hasCase = session.maze() != nullptr;
        const bool showsAnswer = session.mode() != Mode::Try && !session.hidesAnswers();
        editing->setVisible(hasCase && session.mode() == Mode::Edit);
        trying->setVisible(hasCase && session.mode() == Mode::Try);
        robot->setVisible(showsAnswer && session.shows(Kind::Robot));
        tilt->setVisible(showsAnswer && session.shows(Kind::Tilt));
        hidden->setVisible(session.hidesAnswers());
    });

    auto* scroller = new QScrollArea;
    scroller->setWidget(column);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(scroller->fontMetrics().horizontalAdvance(QString(38, '8')));
    return scroller;
}

}  // namespace

Workspace::Workspace(Workbench& bench, const Actions& actions, BoardView* board) {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(caseColumn(bench, board));
    splitter->addWidget(board);
    splitter->addWidget(panelColumn(bench.session, actions, board));
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().horizontalAdvance(QString(25, '8')), 1, 1});
    QVBoxLayout* layout = panelLayout(this);
    layout->setSpacing(0);
    layout->addWidget(splitter, 1);
    layout->addWidget(new Transport(bench.session, actions, board));
}

}  // namespace mazestep
