#include "window/check/judge_panel.hpp"

#include <QDir>
#include <QHBoxLayout>
#include <algorithm>

#include "mazestep/printable.hpp"
#include "render/text.hpp"
#include "window/check/check_report.hpp"
#include "window/check/evidence_box.hpp"
#include "window/check/judge_options.hpp"
#include "window/check/test_list.hpp"
#include "window/flows/judge_flow.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

JudgePanel::JudgePanel(const PanelContext& context)
    : session_(context.session),
      program_(textField(Text::tr("Program"), "command")),
      judge_(pushButton(Text::tr("Judge"), "judge", [&judging = context.judging] { judging.judge(); })),
      prompt_(faintLabel({}, "judgePrompt")),
      tests_(new TestList),
      verdict_(answerLabel("judgeVerdict")),
      report_(plainLabel({}, "report")),
      evidence_(new EvidenceBox(session_)),
      answers_(buildAnswers()),
      debug_(codeBox(Text::tr("Debug output"), "debugOutput")),
      copy_(pushButton(Text::tr("Copy the failing input (F9)"), "copyFailingInput",
                       [&judging = context.judging] { judging.copyFailingInput(); })),
      longer_(pushButton(Text::tr("Search longer"), "searchLonger",
                         [&judging = context.judging] { judging.searchLonger(); })),
      limits_(faintLabel({}, "judgeLimits")) {
    for (QLabel* label : {prompt_, report_}) {
        label->setMinimumWidth(1);  // a long path must not widen the panel
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
    }
    debug_->setReadOnly(true);
    debug_->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    debug_->setFocusPolicy(Qt::TabFocus);
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(buildProgramRow(context));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{judge_, prompt_, tests_, verdict_, report_, answers_, evidence_,
                                         debug_, copy_, longer_, limits_})
        layout->addWidget(widget);
    addOptions(context);

    connect(&context.judging, &JudgeFlow::programChanged, this, &JudgePanel::refresh);
    connect(&context.judging, &JudgeFlow::wantsProgram, program_, qOverload<>(&QWidget::setFocus));
    connect(&context.judging, &JudgeFlow::started, context.board, qOverload<>(&QWidget::setFocus));
    connect(&session_.checker(), &Checker::changed, this, &JudgePanel::refresh);
    connect(&session_.classChecker(), &ClassChecker::changed, this, &JudgePanel::refresh);
    follow(session_, this, Change::Mode | Change::Secrecy | Change::Answers, [this] {
        if (session_.mode() == Mode::Judge) refresh();
    });
}

QLayout* JudgePanel::buildProgramRow(const PanelContext& context) {
    JudgeFlow& judging = context.judging;
    program_->setText(session_.checker().options().program);
    program_->setPlaceholderText(Text::tr("A source file or a command"));
    program_->setToolTip(
        fill(Text::tr("Runs with no shell, in %1"), printable(QDir::currentPath().toStdString()))
            .toHtmlEscaped()
            .prepend("<p>"));
    connect(program_, &QLineEdit::textEdited, &judging, &JudgeFlow::setProgram);
    connect(program_, &QLineEdit::returnPressed, &judging, &JudgeFlow::confirmProgram);
    auto* row = new QHBoxLayout;
    row->addWidget(program_, 1);
    row->addWidget(
        pushButton(Text::tr("Browse…"), "browseSource", [&judging] { judging.browseForSource(); }));
    return row;
}

QWidget* JudgePanel::buildAnswers() {
    auto* answers = new QWidget;
    QFormLayout* form = factForm(answers);
    yourAnswer_ = addFact(form, Text::tr("Your program"), "programAnswer");
    rightAnswer_ = addFact(form, Text::tr("Right answer"), "judgeAnswer");
    return answers;
}

void JudgePanel::addOptions(const PanelContext& context) {
    auto* fold = new QToolButton;
    fold->setObjectName("judgeOptions");
    fold->setText(Text::tr("Options and other runs"));
    fold->setAccessibleName(fold->text());
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setAutoRaise(true);
    fold->setFocusPolicy(Qt::TabFocus);
    auto* options = new JudgeOptionsBox(context);
    layout()->addWidget(fold);
    layout()->addWidget(options);
    bool& isUnfolded = context.judging.fields().areUnfolded;
    const auto arrange = [fold, options, &isUnfolded] {
        fold->setArrowType(isUnfolded ? Qt::DownArrow : Qt::RightArrow);
        options->setVisible(isUnfolded);
    };
    connect(fold, &QToolButton::clicked, this, [arrange, &isUnfolded] {
        isUnfolded = !isUnfolded;
        arrange();
    });
    arrange();
}

void JudgePanel::refresh() {
    Checker& checker = session_.checker();
    const Checker::Result& result = checker.result();
    const TestResult& testResult = result.check.testResult;
    if (program_->text() != checker.options().program) program_->setText(checker.options().program);
    judge_->setText(checker.hasSourceChanged() ? Text::tr("Judge again") : Text::tr("Judge"));
    judge_->setDefault(checker.hasSourceChanged());
    showText(prompt_, promptText(session_));
    // The verdict must stay in sight, and after a failure the room goes to what is wrong.
    const bool hasFailed = checker.verdict().value_or(Verdict::Passed) != Verdict::Passed;
    tests_->showTests(checker.judgement().tests,
                      hasFailed ? 3 : std::clamp(window()->height() / fontMetrics().height() / 4, 3, 12));
    refreshVerdict();
    showText(report_, checkReport(session_));
    refreshAnswers();
    evidence_->refresh();
    const QString debug = result.compileLog.value_or(debugReport(session_));
    showOnce(debug_, debug);
    debug_->setFixedHeight((result.compileLog ? 20 : 8) * debug_->fontMetrics().lineSpacing());
    debug_->setVisible(!debug.isEmpty());
    copy_->setVisible(testResult.hasFailingInput());
    longer_->setVisible(result.canSearchLonger);
    showText(limits_, limitsText(checker));
}

void JudgePanel::refreshVerdict() {
    const Checker& checker = session_.checker();
    const std::optional<Verdict> verdict = checker.verdict();
    if (checker.result().compileLog)
        showText(verdict_, Text::tr("Compile error"));
    else
        showText(verdict_, verdict ? verdictText(*verdict) : QString());
}

void JudgePanel::refreshAnswers() {
    constexpr std::size_t longestShown = 18;
    const Checker& checker = session_.checker();
    const Answer* answer = session_.answer();
    answers_->setVisible(checker.judgedRun() && answer != nullptr && !session_.hidesAnswers());
    if (answer == nullptr) return;
    const std::string given = checker.shownAnswer();
    yourAnswer_->setText(given.empty() ? Text::tr("no answer") : toText(printable(given, longestShown)));
    rightAnswer_->setText(toText(printable(answer->text, longestShown)));
}

}  // namespace mazestep
