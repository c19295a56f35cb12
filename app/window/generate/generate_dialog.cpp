#include "window/generate/generate_dialog.hpp"

#include <QDialogButtonBox>
#include <algorithm>

#include "render/text.hpp"
#include "session/edit/legality.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QString previewFacts(Kind kind, const Maze& maze) {
    QString facts = fill("%1×%2", maze.grid.height(), maze.grid.width());
    if (puzzleOf(kind).traits().hasMoves) facts += ", L = " + countText(maze.moves);
    return facts + '\n' + legalityText(kind, maze);
}

}  // namespace

GenerateDialog::GenerateDialog(QWidget* parent, const Document& document, Job& previewJob,
                               const GenerateOptions& initial)
    : QDialog(parent),
      document_(document),
      previewJob_(previewJob),
      form_(new GenerateForm(initial)),
      preview_(new AnimationPreview),
      shownCase_(numberBox(Text::tr("Preview of case"), "previewedCase", 1, 1, nullptr)),
      facts_(faintLabel({}, "previewFacts")),
      open_(pushButton(Text::tr("Generate"), "generateOpen", [this] { accept(); })),
      add_(pushButton(Text::tr("Add to the open file"), "generateAdd", [this] {
          adds_ = true;
          accept();
      })) {
    setWindowTitle(Text::tr("Generate mazes"));
    resize(760, 460);
    form_->setFixedWidth(
        std::max(fontMetrics().horizontalAdvance(QString(38, '8')), form_->minimumSizeHint().width()));
    facts_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    shownCase_->setKeyboardTracking(true);
    shownCase_->setMinimumWidth(fontMetrics().horizontalAdvance(QString(10, '8')));

    auto* chooser = new QHBoxLayout;
    chooser->addWidget(plainLabel(shownCase_->accessibleName()), 1);
    chooser->addWidget(shownCase_);
    auto* previewColumn = new QVBoxLayout;
    previewColumn->addLayout(chooser);
    previewColumn->addWidget(preview_, 1);
    previewColumn->addWidget(facts_);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addWidget(form_);
    columns->addLayout(previewColumn, 1);
    previewColumn->setSpacing(6);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(open_, QDialogButtonBox::AcceptRole);
    buttons->addButton(add_, QDialogButtonBox::ActionRole);
    buttons->addButton(pushButton(Text::tr("Cancel"), "generateCancel", [this] { reject(); }),
                       QDialogButtonBox::RejectRole);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);
    open_->setDefault(true);
    add_->setVisible(document.isOpen());

    connect(form_, &GenerateForm::changed, this, &GenerateDialog::refresh);
    connect(shownCase_, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    refresh();
}

void GenerateDialog::refresh() {
    const GenerateOptions wanted = options();
    previewJob_.drop();
    if (!form_->hasSeed()) {
        refuse(Text::tr("A seed is a whole number from 0 to 2^64 - 1."));
        return;
    }
    try {
        requirePossible(wanted);
    } catch (const GenerateError& error) {
        refuse(refusalOf(error));
        return;
    }
    const QSignalBlocker quiet(shownCase_);
    if (const auto count = static_cast<int>(wanted.count); shownCase_->maximum() != count)
        shownCase_->setMaximum(count);
    open_->setEnabled(true);
    add_->setEnabled(document_.kind() == wanted.kind);
    preview_->showSentence(Text::tr("Generating…"));
    facts_->clear();
    const auto index = static_cast<std::size_t>(shownCase_->value() - 1);
    using AnimationAndFacts = std::pair<std::shared_ptr<const Animation>, QString>;
    previewJob_.start(
        {},
        [wanted, index](const Job::Context& context) -> AnimationAndFacts {
            GenerateOptions stoppable = wanted;
            stoppable.stop = context.stop;
            const std::optional<Maze> maze = generateCase(stoppable, index);
            if (!maze || context.stop.stop_requested()) return {};
            const AnimationPlan plan = puzzleOf(wanted.kind).watchPlan({.maze = *maze, .hidesAnswer = true});
            return {plan.build(context.stop), previewFacts(wanted.kind, *maze)};
        },
        [this](const AnimationAndFacts& preview) {
            if (preview.first) preview_->showAnimation(preview.first);
            facts_->setText(preview.second);
        },
        [this](const std::exception& error) { refuse(refusalOf(error)); });
    previewJob_.waitBriefly();
}

void GenerateDialog::refuse(const QString& reason) {
    preview_->showSentence(reason);
    facts_->clear();
    open_->setEnabled(false);
    add_->setEnabled(false);
}

QString refusalOf(const std::exception& error) {
    const auto* refusal = dynamic_cast<const GenerateError*>(&error);
    return fill(Text::tr("No mazes: %1."),
                refusal != nullptr ? toText(refusal->message()) : describeError(error));
}

}  // namespace mazestep
