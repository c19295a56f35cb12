#include "window/flows/dialogs.hpp"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QScreen>
#include <QTextBrowser>
#include <QTimer>
#include <algorithm>

#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

/// Waits until the dialog has gone, so that the next one finds its parent free.
void afterwards(QWidget* parent, const std::function<void()>& then) {
    if (then) QTimer::singleShot(0, parent, then);
}

void askFile(QFileDialog* dialog, const PathTaker& then) {
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [dialog, then](const QString& path) {
        afterwards(dialog->parentWidget(), [then, path] { then(absolutePathOf(path)); });
    });
    openOnce(dialog);
}

QDialogButtonBox* addButtons(QDialog* dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return buttons;
}

}  // namespace

void openOnce(QDialog* dialog) {
    // The margin leaves room for the title bar, whose height is not known before the dialog is shown.
    const QSize wanted = dialog->testAttribute(Qt::WA_Resized) ? dialog->size() : dialog->sizeHint();
    const QSize room = dialog->screen()->availableSize() - QSize(20, 60);
    if (wanted.boundedTo(room) != wanted) dialog->resize(wanted.boundedTo(room));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askChoice(QWidget* parent, const QString& question, const QString& detail,
               const std::vector<Choice>& choices) {
    auto* box = new QMessageBox(QMessageBox::Question, "mazestep", {}, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + detail);  // the informative text would guess at markup
    for (const Choice& choice : choices) {
        QPushButton* button = box->addButton(choice.text, choice.role);
        if (box->defaultButton() == nullptr) box->setDefaultButton(button);
        QObject::connect(button, &QPushButton::clicked, box,
                         [parent, then = choice.then] { afterwards(parent, then); });
    }
    if (std::ranges::count(choices, QMessageBox::RejectRole, &Choice::role) == 0)
        box->addButton(Text::tr("Cancel"), QMessageBox::RejectRole);
    openOnce(box);
}

void askText(QWidget* parent, const QString& title, const QString& prompt, const QString& initial,
             const std::function<bool(const QString&)>& isValid,
             const std::function<void(const QString&)>& then) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(360);
    auto* layout = new QVBoxLayout(dialog);
    QLineEdit* field = textField(title, "askedText");
    layout->addWidget(plainLabel(prompt));
    layout->addWidget(field);
    QPushButton* ok =
        addButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)->button(QDialogButtonBox::Ok);
    QObject::connect(field, &QLineEdit::textChanged, ok,
                     [ok, isValid](const QString& text) { ok->setEnabled(isValid(text)); });
    QObject::connect(dialog, &QDialog::accepted, dialog, [parent, field, then] {
        afterwards(parent, [then, text = field->text()] { then(text); });
    });
    field->setText(initial);
    field->selectAll();
    openOnce(dialog);
}

void askFileToOpen(QWidget* parent, const QString& title, const QString& folder, const PathTaker& then) {
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    askFile(dialog, then);
}

void askFolder(QWidget* parent, const QString& title, const QString& folder, const PathTaker& then) {
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setFileMode(QFileDialog::Directory);
    askFile(dialog, then);
}

void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& suffix,
                   const PathTaker& then) {
    auto* dialog = new QFileDialog(parent, title, suggestion);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    askFile(dialog, then);
}

void showPage(QWidget* parent, const QString& title, const QString& html) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->resize(620, 600);
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->document()->setDocumentMargin(16);
    page->setHtml(html);
    (new QVBoxLayout(dialog))->addWidget(page);
    addButtons(dialog, QDialogButtonBox::Close);
    openOnce(dialog);
}

}  // namespace mazestep
