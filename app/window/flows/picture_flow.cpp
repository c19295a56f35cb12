#include "window/flows/picture_flow.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QTimer>
#include <algorithm>
#include <exception>

#include "export/export_files.hpp"
#include "export/still.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/handouts/export_dialog.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QString exportReport(const std::vector<std::string>& paths, std::size_t written) {
    if (written == 0) return Text::tr("Stopped.");
    const QString first = shownName(pathText(paths.front()));
    const QString last = shownName(pathText(paths[written - 1]));
    if (written < paths.size()) return fill(Text::tr("Stopped after %1."), last);
    return written == 1 ? fill(Text::tr("Exported %1"), first)
                        : fill(Text::tr("Exported %1 to %2"), first, last);
}

}  // namespace

PictureFlow::PictureFlow(const FlowContext& context)
    : context_(context), previewJob_(context.session.jobs()), clipboardJob_(context.session.jobs()) {}

ExportChoices PictureFlow::choicesInView() const {
    const Session& session = context_.session;
    const bool hides = session.hidesAnswerOf(session.caseIndex());
    return {.view = session.mode() == Mode::Explain && !hides ? ExportView::Explain : ExportView::Watch,
            .hidesAnswers = hides,
            .isDark = &themeOf(context_.window) == &Theme::dark()};
}

void PictureFlow::showCaseAsInWindow(Handout& handout) const {
    handout.cases.front().shownAnimation = context_.session.animation();
    handout.cases.front().shownPosition = context_.session.playback().position();
}

std::optional<Handout> PictureFlow::handoutOf(const ExportChoices& choices) const {
    Session& session = context_.session;
    if (session.maze() == nullptr) return std::nullopt;
    const Document& document = session.document();
    Handout handout{.choices = choices,
                    .kind = document.kind(),
                    .name = document.origin().name,
                    .limits = session.answers().limits(),
                    .font = context_.window->font()};
    const std::size_t first = choices.takesAllCases ? 0 : session.caseIndex();
    const std::size_t end = choices.takesAllCases ? document.cases().size() : first + 1;
    for (std::size_t index = first; index < end; ++index) {
        handout.cases.push_back({.number = index + 1, .maze = document.cases()[index]});
        const Answer* answer = session.answers().at(index);
        if (answer != nullptr && !answer->wasStopped()) handout.cases.back().answer = *answer;
    }

    // A picture of this case keeps the step, the followed ball and the user's own answer. One without answers
    // does not, since any of these could give the answer away.
    const ExportChoices inView = choicesInView();
    const bool isSameAnimation =
        !choices.hidesAnswers && !inView.hidesAnswers && handout.cases.front().answer &&
        (choices.view == ExportView::Explain) == (inView.view == ExportView::Explain);
    if (isSameAnimation && !choices.takesAllCases && !choices.isWorksheet()) showCaseAsInWindow(handout);
    return handout;
}

std::optional<Handout> PictureFlow::handoutInView() const {
    std::optional<Handout> handout = handoutOf(choicesInView());
    if (handout) showCaseAsInWindow(*handout);  // even while its search goes on
    return handout;
}

void PictureFlow::openDialog() {
    Session& session = context_.session;
    if (session.maze() == nullptr) return;
    const ExportChoices inView = choicesInView();
    ExportChoices offered = choices_;
    offered.hidesAnswers = offered.hidesAnswers || inView.hidesAnswers;
    if (inView.view == ExportView::Explain) offered.view = inView.view;
    if (offered.format->hasPages) offered.takesAllCases = true;

    auto* dialog = new ExportDialog(context_.window, offered, session.caseIndex() + 1,
                                    session.document().cases().size());
    connect(dialog, &ExportDialog::choicesChanged, this, [this, dialog] { preview(dialog); });
    connect(&session.document(), &Document::opened, dialog, &QDialog::reject);
    connect(dialog, &QDialog::finished, this, [this] { previewJob_.drop(); });
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        choices_ = dialog->choices();
        QTimer::singleShot(0, this, [this] { askWhere(handoutOf(choices_)); });
    });
    openOnce(dialog);
    preview(dialog);
}

void PictureFlow::preview(const QPointer<ExportDialog>& dialog) {
    const std::optional<Handout> handout = handoutOf(dialog->choices());
    if (!handout) return;
    previewJob_.start(
        {},
        [handout = *handout](const Job::Context& job) {
            constexpr QSize largestPreview(2000, 1400);
            QImage image = previewOf(handout, {.stop = job.stop});
            if (image.size().boundedTo(largestPreview) == image.size()) return image;
            return image.scaled(image.size().scaled(largestPreview, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        },
        [dialog](const QImage& image) {
            if (dialog) dialog->showPreview(image);
        },
        [dialog](const std::exception& error) {
            if (dialog) dialog->showFailure(describeError(error));
        });
}

void PictureFlow::askWhere(const std::optional<Handout>& handout) {
    if (!handout) return;
    const ExportFormat& format = *handout->choices.format;
    askFileToSave(
        context_.window, fill(Text::tr("Export as %1"), format.name()),
        context_.exportSuggestion(suggestedEnding(*handout)), format.extension,
        [this, named = *handout](const QString& path) mutable {
            const bool madeFilePerCase = named.choices.makesFilePerCase();
            if (const ExportFormat* typed = formatOf(path)) named.choices.format = typed;
            if (named.choices.isWorksheet()) named.cases.front().shownAnimation.reset();
            if (conflictIn(named.choices).empty() && (madeFilePerCase || !named.choices.makesFilePerCase()))
                confirmPaths(named, path);
            else
                emit context_.notices.error(fill(
                    Text::tr("%1 was not written: its format cannot hold this export."), shownName(path)));
        });
}

/// The file dialog has asked only about the name that was typed, and not about numbered ones.
void PictureFlow::confirmPaths(const Handout& handout, const QString& path) {
    const std::vector<std::string> paths = exportPaths(handout, nativePath(path));
    const auto taken = std::ranges::find_if(
        paths, [](const std::string& target) { return QFileInfo::exists(pathText(target)); });
    if (!handout.choices.makesFilePerCase() || taken == paths.end()) {
        write(handout, path);
        return;
    }
    askChoice(
        context_.window, fill(Text::tr("%1 already exists."), shownName(pathText(*taken))),
        Text::tr("The export replaces it, and any other file that has the name of one of its pictures."),
        {{.text = Text::tr("Replace"), .role = QMessageBox::AcceptRole, .then = [this, handout, path] {
              write(handout, path);
          }}});
}

void PictureFlow::write(const Handout& handout, const QString& path) {
    const QString label = fill(Text::tr("Exporting %1"), shownName(path));
    context_.exports.add(
        label,
        [handout, path, label, guard = context_.inputGuard()](const Job::Context& job) {
            return writeHandout(
                handout, nativePath(path), guard,
                {.stop = job.stop, .onProgress = [&](double share) { job.report({label, share}); }});
        },
        [this, handout, path](std::size_t written) {
            emit context_.notices.done(exportReport(exportPaths(handout, nativePath(path)), written));
            if (written == 0) return;
            context_.rememberExport(path);
            // A board that stands alone has no room to say that its limits are not the judge's.
            if (handout.choices.isBoardOnly() && !handout.limitsNote().isEmpty())
                emit context_.notices.note(handout.limitsNote());
        });
}

void PictureFlow::copyPicture() {
    const std::optional<Handout> handout = handoutInView();
    if (!handout || !context_.session.animation()) return;
    clipboardJob_.start(
        {}, [handout = *handout](const Job::Context& job) { return previewOf(handout, {.stop = job.stop}); },
        [this](const QImage& image) {
            QApplication::clipboard()->setImage(image);
            emit context_.notices.done(Text::tr("Copied the picture"));
        },
        Job::onlyTellUser);
}

}  // namespace mazestep
