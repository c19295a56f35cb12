#include "window/main_window.hpp"

#include <QCloseEvent>
#include <QScreen>
#include <QStackedLayout>
#include <QStatusBar>

#include "render/language.hpp"
#include "render/text.hpp"
#include "window/appearance.hpp"
#include "window/menus/menus.hpp"
#include "window/welcome_page.hpp"
#include "window/widgets/banner.hpp"
#include "window/widgets/icons.hpp"
#include "window/widgets/job_indicator.hpp"
#include "window/widgets/side_scroller.hpp"
#include "window/widgets/widgets.hpp"
#include "window/workspace.hpp"

namespace mazestep {

MainWindow::MainWindow(const TiltLimits& limits) {
    session().setLimits(limits);
    useLanguage(bench_.settings.language());
    useTheme(bench_.settings.theme());
    session().playback().setSpeed(bench_.settings.speed());
    session().setCourse(
        {.language = languageNamed(bench_.settings.codeLanguage().toStdString()).value_or(Language::Cpp),
         .asksQuestions = bench_.settings.asksQuestions()});
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    // This comes before the widgets, so that the panel is on show when its field takes the focus.
    connect(&bench_.judging, &JudgeFlow::wantsProgram, this, [this] {
        layout_.set(&WindowLayout::Parts::isPresenting, false);
        layout_.set(&WindowLayout::Parts::hasPanel, true);
    });
    buildWidgets();
    // With a least size of its own, the window is never pushed past the screen by what it holds.
    setMinimumSize(QSize(760, 440).boundedTo(screen()->availableSize() * 0.9));
    if (!restoreGeometry(bench_.settings.geometry()))
        resize(QSize(1200, 800).boundedTo(screen()->availableSize() * 0.92));

    connect(&layout_, &WindowLayout::changed, this, &MainWindow::applyLayout);
    connect(&session().document(), &Document::statusChanged, this, &MainWindow::refreshTitle);
    connect(&session().jobs(), &JobBoard::failed, this,
            [this](const QString& cause) { emit bench_.notices.error(cause); });
    connect(&session().checker(), &Checker::foundFailure, this,
            [this](Kind kind, const JudgedRun& judged) { bench_.opening.openFailure(kind, judged); });
}

MainWindow::~MainWindow() {
    // As children they would outlive the workbench that they refer to.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    deleteWidgets();
    disconnect(&session().document(), nullptr, this, nullptr);
}

void MainWindow::start(const QString& path, const ReadOptions& options, std::size_t caseIndex) {
    const auto openIn = [path, options, caseIndex](MainWindow& window) {
        if (!path.isEmpty()) window.bench_.opening.openFile(path, options, caseIndex);
    };
    // Restored work keeps this window, so another file gets one of its own.
    const auto afterRestore = [this, path, caseIndex, openIn] {
        if (bench_.context.isOpenFile(path)) session().showCase(caseIndex);
        if (path.isEmpty() || bench_.context.isOpenFile(path)) return;
        auto* other = new MainWindow(session().answers().limits());
        other->setAttribute(Qt::WA_DeleteOnClose);
        other->move(pos() + QPoint(40, 40));
        other->show();
        session().setLimits({});
        openIn(*other);
    };
    bench_.opening.offerRecovery([this, openIn] { openIn(*this); }, afterRestore);
}

void MainWindow::buildWidgets() {
    actions_ = new Actions(this);
    board_ = new BoardView(session(), bench_.modes);
    const auto rebuild = [this] {
        deleteWidgets();
        buildWidgets();
    };
    menus_.emplace(MenuContext{.actions = *actions_,
                               .bench = bench_,
                               .board = *board_,
                               .layout = layout_,
                               .rebuildWidgets = [this, rebuild] { QTimer::singleShot(0, this, rebuild); }});
    buildMenus(menuBar(), *menus_);
    actions_->attachTo(this);
    setCentralWidget(buildPages());
    buildToolBar();
    buildStatusBar();
    refreshTitle();

    followSteps(session(), actions_, Change::Mazes | Change::Mode | Change::Secrecy | Change::Controller,
                [this] { actions_->refresh(); });
    connect(&session().document(), &Document::statusChanged, actions_, &Actions::refresh);
    connect(&session().order(), &CaseOrder::changed, actions_, &Actions::refresh);
}

void MainWindow::deleteWidgets() {
    if (QWidget* focused = focusWidget())
        focused->clearFocus();  // a field commits its text while all is still whole
    delete takeCentralWidget();
    delete toolBar_;
    delete statusBar();
    delete actions_;
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::buildPages() {
    auto* pages = new QStackedLayout;
    auto* central = new QWidget;
    QVBoxLayout* layout = panelLayout(central);
    layout->setSpacing(0);
    layout->addWidget(new Banner(bench_.notices));
    layout->addLayout(pages, 1);
    pages->addWidget(new SideScroller(new WelcomePage(bench_.opening, *actions_)));
    pages->addWidget(new Workspace(bench_, layout_, *actions_, board_));
    const auto showPage = [this, pages] {
        pages->setCurrentIndex(session().document().isOpen() || !bench_.modes.current().needsCase() ? 1 : 0);
    };
    follow(session(), pages, Change::Mode | Change::Mazes, showPage);
    connect(&session().document(), &Document::opened, pages, [this](bool isReload) {
        if (!isReload) board_->setFocus();
    });
    QTimer::singleShot(0, board_, [this] {
        if (session().document().isOpen()) board_->setFocus();
    });
    showPage();
    central->setFocus();
    return central;
}

void MainWindow::buildToolBar() {
    toolBar_ = addToolBar(Text::tr("Tools"));
    toolBar_->setMovable(false);
    const auto add = [this](std::initializer_list<Act> ids, Qt::ToolButtonStyle style) {
        for (const Act id : ids) toolBar_->addWidget(actionButton((*actions_)[id], style));
    };
    const auto addStretch = [this] {
        auto* stretch = new QWidget;
        stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        toolBar_->addWidget(stretch);
    };
    add({Act::Open, Act::ExportAnswers}, Qt::ToolButtonTextBesideIcon);
    addStretch();
    for (QAction* mode : actions_->modes)
        toolBar_->addWidget(actionButton(mode, Qt::ToolButtonTextBesideIcon));
    addStretch();
    add({Act::ZoomOut, Act::ZoomIn, Act::Fit}, Qt::ToolButtonIconOnly);
    toolBar_->addSeparator();
    add({Act::HideAnswers}, Qt::ToolButtonTextBesideIcon);
}

void MainWindow::buildStatusBar() {
    constexpr int messageMilliseconds = 6000;
    QLabel* cell = faintLabel({}, "pointedAt");
    cell->setWordWrap(false);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new JobIndicator(session().jobs()));
    statusBar()->addPermanentWidget(cell);
    connect(board_, &BoardView::pointedAt, cell, &QLabel::setText);
    connect(&bench_.notices, &Notices::done, statusBar(),
            [this](const QString& text) { statusBar()->showMessage(text, messageMilliseconds); });
}

void MainWindow::refreshTitle() {
    const Document& document = session().document();
    // Qt takes [*] for the place of the modified mark; a word joiner keeps one in a name from matching.
    const QString name = QString(document.origin().name).replace("[*]", "[\u2060*]");
    setWindowTitle(document.isOpen() ? name + "[*] – mazestep" : "mazestep[*]");
    setWindowModified(document.isModified());
}

void MainWindow::applyLayout() {
    const bool isPresenting = layout_.isPresenting();
    if (isPresenting == toolBar_->isHidden()) return;
    CourseChoices course = session().course();
    course.isPresenting = isPresenting;
    session().setCourse(course);
    if (isPresenting && !bench_.modes.current().plays()) session().setMode(Mode::Watch);
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), toolBar_, statusBar()})
        bar->setVisible(!isPresenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isPresenting));
    actions_->refresh();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (QWidget* focused = focusWidget()) focused->clearFocus();
    // If the gate opens at once, Qt ignores the second close().
    if (!mayClose_)
        bench_.gate.pass(DocumentGate::Purpose::Close, [this] {
            mayClose_ = true;
            close();
        });
    if (!mayClose_) return event->ignore();
    if (!layout_.isPresenting()) bench_.settings.setGeometry(saveGeometry());
    bench_.watch.watch({}, {});
    bench_.recovery.close();
    session().jobs().stopAll();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    bench_.opening.openMime(event->mimeData());
}

}  // namespace mazestep
