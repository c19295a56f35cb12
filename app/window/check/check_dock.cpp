#include "window/check/check_dock.hpp"

#include <QFontDatabase>
#include <QGridLayout>
#include <QProcess>

#include "mazestep/printable.hpp"
#include "render/text.hpp"
#include "window/check/check_report.hpp"
#include "window/flows/dialogs.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QPlainTextEdit* textBox(const QString& name, const char* id) {
    auto* box = new QPlainTextEdit;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    box->setMinimumHeight(50);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return box;
}

void showOnce(QPlainTextEdit* box, const QString& text) {
    const QSignalBlocker quiet(box);
    if (box->toPlainText() != text) box->setPlainText(text);
}

}  // namespace

CheckDock::CheckDock(Workbench& bench)
    : QDockWidget(Text::tr("Find my bug")),
      bench_(bench),
      checker_(bench.session.checker()),
      command_(textField(Text::tr("Command"), "command")),
      kind_(new QComboBox),
      timeout_(numberBox(Text::tr("Timeout"), "timeout", 1, 3600, nullptr)),
      shortest_(new QCheckBox(Text::tr("Shortest only"))),
      output_(textBox(Text::tr("The program's output"), "programOutput")),
      report_(textBox(Text::tr("Verdict"), "report")) {
    setObjectName("checkDock");
    setFeatures(DockWidgetClosable);
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->addLayout(buildControls());
    layout->addLayout(buildResults(), 1);
    setWidget(body);

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(200);
    connect(output_, &QPlainTextEdit::textChanged, this, [this] {
        outputIsUsers_ = true;
        typingPause_.start();
    });
    connect(&typingPause_, &QTimer::timeout, this,
            [this] { checker_.checkText(output_->toPlainText().toStdString()); });
    connect(command_, &QLineEdit::textEdited, this,
            [this](const QString& text) { bench_.settings.setCommand(text); });
    connect(command_, &QLineEdit::returnPressed, this,
            [this] { bench_.session.document().isOpen() && !wantsSearch_ ? runProgram() : findFailure(); });
    connect(&checker_, &Checker::changed, this, &CheckDock::refresh);
    const auto onOpened = [this] {
        outputIsUsers_ = false;
        typingPause_.stop();
        kind_->setCurrentIndex(static_cast<int>(checker_.options().kind));
        refresh();
    };
    connect(&bench_.session.document(), &Document::opened, this, onOpened);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this](int index) {
        checker_.options().kind = static_cast<Kind>(index);
        refresh();
    });
    connect(timeout_, &QSpinBox::valueChanged, this,
            [this](int seconds) { checker_.options().timeoutSeconds = seconds; });
    connect(shortest_, &QCheckBox::toggled, this, [this](bool isOn) { checker_.options().shortest = isOn; });
    follow(bench_.session, this, Change::Secrecy, [this] { refresh(); });
    onOpened();
}

QLayout* CheckDock::buildControls() {
    command_->setText(bench_.settings.command());
    command_->setPlaceholderText(Text::tr("./my-solution, or python3 solution.py"));
    command_->setToolTip(
        fill(Text::tr("Runs with no shell, in %1"), printable(QDir::currentPath().toStdString()))
            .toHtmlEscaped()
            .prepend("<p>"));
    kind_->setObjectName("stressKind");
    kind_->setAccessibleName(Text::tr("The problem that the program solves"));
    kind_->setToolTip(kind_->accessibleName());
    for (const Puzzle* puzzle : puzzles()) kind_->addItem(puzzle->words().name);
    timeout_->setValue(static_cast<int>(checker_.options().timeoutSeconds));
    timeout_->setSuffix(Text::tr(" s"));
    shortest_->setObjectName("shortestOnly");
    shortest_->setChecked(checker_.options().shortest);
    shortest_->setAccessibleName(shortest_->text());
    run_ = pushButton(Text::tr("Run on this file"), "runProgram", [this] { runProgram(); });
    find_ = pushButton(Text::tr("Find a failing maze"), "findFailure", [this] { findFailure(); });

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(command_->accessibleName()));
    row->addWidget(command_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{plainLabel(timeout_->accessibleName()), timeout_,
                                                           shortest_, run_, kind_, find_})
        row->addWidget(widget);
    return row;
}

QLayout* CheckDock::buildResults() {
    output_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    output_->setLineWrapMode(QPlainTextEdit::NoWrap);
    output_->setPlaceholderText(Text::tr("Or paste your program's output here"));
    report_->setReadOnly(true);
    report_->setFocusPolicy(Qt::TabFocus);
    openOutput_ = pushButton(Text::tr("Open output…"), "openOutput", [this] {
        askFileToOpen(bench_.context.window, Text::tr("Open a program's output"), bench_.context.folder(),
                      [this](const QString& path) {
                          outputIsUsers_ = false;
                          checker_.checkFile(path);
                      });
    });
    auto* grid = new QGridLayout;
    grid->addWidget(output_, 0, 0);
    grid->addWidget(openOutput_, 1, 0);
    grid->addWidget(report_, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);
    return grid;
}

bool CheckDock::takeCommand() {
    show();
    timeout_->interpretText();
    Checker::Options& options = checker_.options();
    options.command.clear();
    for (const QString& word : QProcess::splitCommand(command_->text()))
        options.command.push_back(nativePath(word.startsWith("~/") ? QDir::homePath() + word.mid(1) : word));
    if (options.command.empty()) {
        command_->setFocus();
        showOnce(report_, Text::tr("Type the command that runs your program, then press Enter."));
        return false;
    }
    outputIsUsers_ = false;
    typingPause_.stop();
    emit commandTaken();
    emit bench_.notices.cleared();
    return true;
}

void CheckDock::runProgram() {
    wantsSearch_ = false;
    if (takeCommand()) checker_.run();
}

void CheckDock::findFailure() {
    wantsSearch_ = true;
    if (takeCommand()) checker_.findFailure();
}

void CheckDock::refresh() {
    constexpr std::size_t mostLines = 100'000;
    const bool isOpen = bench_.session.document().isOpen();
    for (QWidget* widget : std::initializer_list<QWidget*>{run_, openOutput_, output_})
        widget->setEnabled(isOpen);
    shortest_->setVisible(puzzleOf(checker_.options().kind).traits().isSearched);
    const std::optional<Trial>& trial = checker_.trial();
    if (!outputIsUsers_)
        showOnce(output_, trial ? toText(printableLines(trial->run.output, mostLines)) : QString());
    showOnce(report_, checkReport(checker_, bench_.session.hidesAnswers()));
}

}  // namespace mazestep
