#include "window/handouts/export_dialog.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStandardItemModel>
#include <QStringList>
#include <QVBoxLayout>

#include "render/text.hpp"
#include "window/handouts/preview_view.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

/// The items are in the order of the values that they stand for.
QComboBox* exportChoiceBox(const char* id, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->addItems(items);
    return box;
}

QStringList formatTitles() {
    QStringList titles;
    for (const ExportFormat* format : exportFormats()) titles << format->title();
    return titles;
}

/// Greys out the values that the format rules out, and leaves the chosen one if it is among them.
template <typename Value>
void offerForFormat(QComboBox* box, ExportChoices& choices, Value ExportChoices::* field) {
    for (int index = 0; index < box->count(); ++index) {
        ExportChoices candidate{.format = choices.format};
        candidate.*field = static_cast<Value>(index);
        const bool isPossible = conflictIn(candidate).empty();
        qobject_cast<QStandardItemModel*>(box->model())->item(index)->setEnabled(isPossible);
        if (!isPossible && choices.*field == candidate.*field) choices.*field = Value();
    }
    box->setCurrentIndex(static_cast<int>(choices.*field));
}

}  // namespace

ExportDialog::ExportDialog(QWidget* parent, const ExportChoices& choices, std::size_t caseNumber,
                           std::size_t caseCount)
    : QDialog(parent),
      choices_(choices),
      caseCount_(caseCount),
      format_(exportChoiceBox("exportFormat", formatTitles())),
      cases_(exportChoiceBox("exportCases", {fill(Text::tr("This case (%1)"), caseNumber),
                                             fill(Text::tr("All cases (%1)"), countText(caseCount))})),
      view_(exportChoiceBox("exportView",
                            {Text::tr("The board"), Text::tr("The explanation"), Text::tr("A filmstrip")})),
      backdrop_(exportChoiceBox("exportBackdrop",
                                {Text::tr("With title and legend"), Text::tr("Board alone, on white"),
                                 Text::tr("Board alone, transparent")})),
      theme_(exportChoiceBox("exportTheme", {Text::tr("Light"), Text::tr("Dark")})),
      paper_(exportChoiceBox("exportPaper", {"A4", "Letter"})),
      title_(textField(Text::tr("Title"), "exportTitle")),
      answers_(new QCheckBox(Text::tr("With &answers"))),
      outcome_(faintLabel({}, "exportOutcome")),
      preview_(new PreviewView) {
    setWindowTitle(Text::tr("Export a picture or a worksheet"));
    answers_->setObjectName("exportAnswers");
    auto* form = new QFormLayout;
    form->addRow(Text::tr("&Format"), format_);
    form->addRow(Text::tr("&Cases"), cases_);
    form->addRow(QString(), answers_);
    form->addRow(Text::tr("&Show"), view_);
    form->addRow(Text::tr("&Layout"), backdrop_);
    form->addRow(Text::tr("C&olours"), theme_);
    form->addRow(Text::tr("&Title"), title_);
    form->addRow(Text::tr("&Paper"), paper_);
    title_->setText(choices.title);
    paper_->setCurrentIndex(static_cast<int>(choices.paper));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("&Export…"));
    buttons->button(QDialogButtonBox::Ok)->setObjectName("exportNow");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    outcome_->setAlignment(Qt::AlignTop);
    outcome_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* side = new QVBoxLayout;
    side->setSpacing(12);
    side->addLayout(form);
    side->addWidget(outcome_, 1);
    side->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addLayout(side);
    layout->addWidget(preview_, 1);

    patience_.setSingleShot(true);
    patience_.setInterval(250);
    connect(&patience_, &QTimer::timeout, this,
            [this] { preview_->showWords(Text::tr("Preparing the preview…")); });
    for (const QComboBox* box : {format_, cases_, view_, backdrop_, theme_, paper_})
        connect(box, &QComboBox::activated, this, &ExportDialog::readChoices);
    connect(title_, &QLineEdit::textEdited, this, &ExportDialog::readChoices);
    connect(answers_, &QCheckBox::clicked, this, &ExportDialog::readChoices);
    showChoices();
    resize(940, 500);
}

void ExportDialog::readChoices() {
    const bool hadPages = choices_.format->hasPages;
    choices_ = {.format = exportFormats()[format_->currentIndex()],
                .view = static_cast<ExportView>(view_->currentIndex()),
                .backdrop = static_cast<Backdrop>(backdrop_->currentIndex()),
                .takesAllCases = cases_->currentIndex() == 1,
                .hidesAnswers = !answers_->isChecked(),
                .isDark = theme_->currentIndex() == 1,
                .paper = static_cast<Paper>(paper_->currentIndex()),
                .title = title_->text()};
    // All cases make one PDF but a great many pictures, so the choice does not carry over.
    if (hadPages != choices_.format->hasPages) choices_.takesAllCases = !hadPages;
    showChoices();
    emit choicesChanged();
}

void ExportDialog::showChoices() {
    if (choices_.hidesAnswers) choices_.view = ExportView::Watch;
    if (caseCount_ == 1) choices_.takesAllCases = false;
    format_->setCurrentText(choices_.format->title());
    cases_->setCurrentIndex(choices_.takesAllCases ? 1 : 0);
    cases_->setEnabled(caseCount_ > 1);
    answers_->setChecked(!choices_.hidesAnswers);
    offerForFormat(view_, choices_, &ExportChoices::view);
    view_->setEnabled(!choices_.hidesAnswers);
    offerForFormat(backdrop_, choices_, &ExportChoices::backdrop);
    theme_->setCurrentIndex(choices_.isDark ? 1 : 0);
    title_->setEnabled(!choices_.isBoardOnly());
    paper_->setEnabled(choices_.isWorksheet());
    outcome_->setText(outcome());
    patience_.start();
}

QString ExportDialog::outcome() const {
    QStringList sentences;
    if (choices_.isWorksheet())
        sentences << (choices_.hidesAnswers
                          ? Text::tr("Pages of mazes, with no answer anywhere. The preview shows the first.")
                          : Text::tr(
                                "Pages of mazes, and then an answer key on pages of its own. The preview "
                                "shows the first page of each."));
    else if (choices_.format->hasPages)
        sentences << Text::tr("A page for each case, as large as its drawing.");
    if (choices_.makesFilePerCase())
        sentences << fill(Text::tr("%1 numbered files, one for each case. The preview shows the first."),
                          countText(caseCount_));
    if (choices_.format->isAnimated) sentences << Text::tr("The animation plays from the start.");
    if (choices_.hidesAnswers) sentences << Text::tr("The explanation and the filmstrip need the answers.");
    return sentences.join("\n\n");
}

void ExportDialog::showPreview(const QImage& image) {
    patience_.stop();
    preview_->showImage(image);
}

void ExportDialog::showFailure(const QString& cause) {
    patience_.stop();
    preview_->showWords(cause);
}

}  // namespace mazestep
