#include "window/workspace.hpp"

#include <QScreen>
#include <algorithm>

#include "render/figures.hpp"
#include "render/text.hpp"
#include "window/board/question_bar.hpp"
#include "window/cases/case_list.hpp"
#include "window/cases/limits_box.hpp"
#include "window/check/class_table.hpp"
#include "window/transport/transport.hpp"
#include "window/widgets/side_scroller.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QWidget* caseColumn(Workbench& bench, BoardView* board) {
    auto* column = new QWidget;
    QVBoxLayout* layout = panelLayout(column);
    layout->setSpacing(0);
    layout->addWidget(new CaseList(bench.session), 1);
    layout->addWidget(new LimitsBox(bench.session, board));
    return column;
}

QWidget* boardColumn(Workbench& bench, const WindowLayout& windowLayout, const PanelContext& context) {
    auto* column = new QWidget;
    QVBoxLayout* layout = panelLayout(column);
    layout->setSpacing(0);
    auto* table = new ClassTable(context);
    layout->addWidget(table);
    layout->addWidget(new QuestionBar(bench.session, windowLayout));
    layout->addWidget(context.board, 3);
    layout->addWidget(
        new Transport(bench.session, bench.modes, windowLayout, context.actions, context.board));
    follow(bench.session, table, Change::Mazes, [layout, table, &session = bench.session] {
        layout->setStretchFactor(table, session.maze() != nullptr ? 2 : 30);
    });
    return column;
}

QWidget* hiddenNotice(QAction* toggle) {
    auto* notice = new QWidget;
    QVBoxLayout* layout = panelLayout(notice);
    layout->addWidget(headingLabel(Text::tr("The answers are hidden")));
    layout->addWidget(pushButton(Text::tr("Reveal them"), "reveal", [toggle] { toggle->trigger(); }));
    return notice;
}

QWidget* panelColumn(const Modes& modes, const PanelContext& context) {
    Session& session = context.session;
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(16);
    // The first mode's panel comes last, since other modes show it below their own.
    for (const auto& mode : modes.all()) {
        QWidget* panel = mode->makePanel(context);
        layout->insertWidget(0, panel, mode->hasWidePanel() ? 1 : 0);
        follow(session, panel, Change::Mode, [panel, owner = mode.get(), &session] {
            panel->setVisible((session.maze() != nullptr || !owner->needsCase()) &&
                              owner->showsPanelIn(session.mode()));
        });
    }
    QWidget* hidden = hiddenNotice(context.actions[Act::HideAnswers]);
    layout->addWidget(hidden);
    layout->addStretch();
    follow(session, hidden, Change::Secrecy,
           [hidden, &session] { hidden->setVisible(session.hidesAnswers()); });

    return new SideScroller(column);
}

}  // namespace

Workspace::Workspace(Workbench& bench, WindowLayout& windowLayout, const Actions& actions, BoardView* board)
    : bench_(bench), windowLayout_(windowLayout), board_(board), splitter_(new QSplitter) {
    const PanelContext context{.session = bench.session,
                               .settings = bench.settings,
                               .actions = actions,
                               .judging = bench.judging,
                               .board = board};
    splitter_->setChildrenCollapsible(false);
    splitter_->addWidget(caseColumn(bench, board));
    splitter_->addWidget(boardColumn(bench, windowLayout, context));
    splitter_->addWidget(panelColumn(bench.modes, context));
    splitter_->setStretchFactor(1, 1);
    panelLayout(this)->addWidget(splitter_);
    connect(&windowLayout, &WindowLayout::changed, this, &Workspace::arrange);
    follow(bench.session, this, Change::Mode | Change::Mazes, [this] { arrange(); });
    arrange();
}

void Workspace::arrange() {
    const WindowLayout::Parts& parts = windowLayout_.parts();
    const BoardMode& mode = bench_.modes.current();
    QWidget* panel = splitter_->widget(2);
    // A panel that is presented must be read from the back of a room.
    constexpr double usualScreenHeight = 700;
    panel->setFont(
        parts.isPresenting
            ? scaledFont(font(), std::clamp(screen()->size().height() / usualScreenHeight, 1.0, 2.0))
            : QFont());

    const int digit = panel->fontMetrics().horizontalAdvance('8');
    const int casesWidth = 25 * fontMetrics().horizontalAdvance('8');
    const int panelWidth = std::min((mode.hasWidePanel() ? 64 : 38) * digit, width() * 42 / 100);
    // The board is to be the largest thing, so the list of cases gives way first.
    if (isVisible())
        windowLayout_.setCrowded(parts.hasPanel && 2 * (width() - casesWidth - panelWidth) < 3 * panelWidth);
    const bool showsCases = parts.hasCases && !parts.isPresenting && bench_.session.document().isOpen();
    splitter_->widget(0)->setVisible(showsCases);
    panel->setVisible(parts.hasPanel && (!parts.isPresenting || mode.presentsPanel()));
    board_->setBare(parts.isPresenting);
    // Otherwise the widths stay as the user has dragged them.
    if (const std::array usual{showsCases ? casesWidth : 0, panelWidth};
        std::exchange(usualWidths_, usual) != usual)
        splitter_->setSizes({casesWidth, width() - usual[0] - panelWidth, panelWidth});
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    usualWidths_ = {};
    arrange();
}

}  // namespace mazestep
