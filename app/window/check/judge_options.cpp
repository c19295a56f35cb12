#include "window/check/judge_options.hpp"

#include <QComboBox>

#include "mazestep/printable.hpp"
#include "render/text.hpp"
#include "session/check/typed_program.hpp"
#include "window/flows/judge_flow.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QCheckBox* optionBox(const QString& text, const char* id, bool& option) {
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    box->setAccessibleName(text);
    box->setChecked(option);
    QObject::connect(box, &QCheckBox::toggled, box, [&option](bool isOn) { option = isOn; });
    return box;
}

}  // namespace

JudgeOptionsBox::JudgeOptionsBox(const PanelContext& context)
    : session_(context.session),
      sanitize_(optionBox(Text::tr("Sanitize"), "sanitize", session_.checker().options().sanitize)),
      shortest_(optionBox(Text::tr("Shortest only"), "shortestOnly", session_.checker().options().shortest)),
      runOnOpenCases_(pushButton(Text::tr("Run on the open cases"), "runProgram",
                                 [&judging = context.judging] { judging.runOnOpenCases(); })),
      openOutput_(pushButton(Text::tr("Open output…"), "openOutput",
                             [&judging = context.judging] { judging.browseForOutput(); })),
      output_(codeBox(Text::tr("The program's output"), "programOutput")) {
    JudgeFlow& judging = context.judging;
    sanitize_->setToolTip(
        Text::tr("Compile with the address and undefined-behaviour sanitizers, and library assertions"));
    output_->setPlaceholderText(Text::tr("Or paste your program's output here"));
    QVBoxLayout* layout = panelLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{buildForm(judging), sanitize_, shortest_, runOnOpenCases_,
                                         pushButton(Text::tr("Search random mazes"), "findFailure",
                                                    [&judging] { judging.findFailure(); }),
                                         openOutput_, output_})
        layout->addWidget(widget);
    for (QCheckBox* box : {sanitize_, shortest_}) layout->setAlignment(box, Qt::AlignLeft);

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(200);
    connect(output_, &QPlainTextEdit::textChanged, this, [this] {
        outputIsUsers_ = true;
        typingPause_.start();
    });
    connect(&typingPause_, &QTimer::timeout, this,
            [this] { session_.checker().checkText(output_->toPlainText().toStdString()); });
    const auto forgetPastedOutput = [this] {
        outputIsUsers_ = false;
        typingPause_.stop();
        refresh();
    };
    connect(&judging, &JudgeFlow::started, this, forgetPastedOutput);
    connect(&judging, &JudgeFlow::programChanged, this, forgetPastedOutput);
    connect(&session_.document(), &Document::opened, this, forgetPastedOutput);
    connect(&session_.checker(), &Checker::changed, this, &JudgeOptionsBox::refresh);
    follow(session_, this, Change::Mazes, [this] { refresh(); });
}

QWidget* JudgeOptionsBox::buildForm(JudgeFlow& judging) {
    auto* holder = new QWidget;
    QFormLayout* form = factForm(holder);
    const auto addRow = [form](QWidget* field) {
        QLabel* label = faintLabel(field->accessibleName());
        label->setWordWrap(false);
        form->addRow(label, field);
    };
    Checker::Options& options = session_.checker().options();
    auto* kind = new QComboBox;
    kind->setObjectName("stressKind");
    kind->setAccessibleName(Text::tr("Problem"));
    kind->addItem(Text::tr("Either problem"));
    for (const Puzzle* puzzle : puzzles()) kind->addItem(puzzle->words().name);
    kind->setCurrentIndex(options.kind ? static_cast<int>(*options.kind) + 1 : 0);
    connect(kind, &QComboBox::currentIndexChanged, this, [this, &options](int index) {
        options.kind = index == 0 ? std::nullopt : std::optional(static_cast<Kind>(index - 1));
        refresh();
    });
    addRow(kind);

    const auto addField = [&](const QString& name, const char* id, const QString& usual, QString& text) {
        QLineEdit* field = textField(name, id);
        field->setPlaceholderText(usual);
        field->setText(text);
        connect(field, &QLineEdit::textChanged, this, [&text](const QString& typed) { text = typed; });
        addRow(field);
    };
    JudgeFlow::Fields& fields = judging.fields();
    addField(Text::tr("Time (s)"), "timeout", Text::tr("the judge's"), fields.timeout);
    addField(Text::tr("Memory (MiB)"), "memory", Text::tr("the judge's"), fields.memory);
    addField(Text::tr("Seed"), "stressSeed", Text::tr("random"), fields.seed);
    return holder;
}

void JudgeOptionsBox::refresh() {
    constexpr std::size_t mostLines = 100'000;
    Checker& checker = session_.checker();
    const Checker::Options& options = checker.options();
    const bool isOpen = session_.document().isOpen();
    sanitize_->setEnabled(!sourceNamedBy(options.program).isEmpty() || session_.classChecker().hasClass());
    shortest_->setVisible(!options.kind || puzzleOf(*options.kind).traits().isSearched);
    runOnOpenCases_->setVisible(isOpen);
    openOutput_->setVisible(isOpen);

    const std::optional<JudgedRun>& judged =
        checker.judgedRun() ? checker.judgedRun() : checker.result().check.testResult.failure;
    if (!outputIsUsers_)
        showOnce(output_, judged ? toText(printableLines(judged->run.output, mostLines)) : QString());
    output_->setReadOnly(!isOpen);
    output_->setVisible(isOpen || judged);
}

}  // namespace mazestep
