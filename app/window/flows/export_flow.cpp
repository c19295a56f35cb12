#include "window/flows/export_flow.hpp"

#include <QApplication>
#include <QClipboard>
#include <array>
#include <utility>

#include "platform/output_file.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/flows/save_flow.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

ExportFlow::ExportFlow(const FlowContext& context)
    : context_(context),
      answerJob_(context.session.jobs()),
      pictureJob_(context.session.jobs()),
      clipboardJob_(context.session.jobs()) {
    connect(&context_.session.answers(), &AnswerSheet::changed, this, &ExportFlow::onAnswers,
            Qt::QueuedConnection);
    connect(&context_.session.document(), &Document::opened, this, &ExportFlow::cancelWaiting);
    connect(&context_.session.document(), &Document::edited, this, &ExportFlow::cancelWaiting);
}

void ExportFlow::exportAnswers() {
    if (reportUnfinished(context_)) return;
    askFileToSave(context_.window, Text::tr("Export the answers"), context_.suggestion("-answers.txt"), {},
                  [this](const QString& path) {
                      whenSolved([this, path](const std::string& text) {
                          write(answerJob_, path, [text](const Job::Context&) { return text; });
                      });
                  });
}

void ExportFlow::copyAnswers() {
    if (reportUnfinished(context_)) return;
    whenSolved([this](const std::string& text) {
        QApplication::clipboard()->setText(toText(text));
        emit context_.notices.done(Text::tr("Copied the answers"));
    });
}

void ExportFlow::whenSolved(AnswerTaker take) {
    waiting_ = std::move(take);
    context_.session.resumeSolving();
    onAnswers();
    if (waiting_)
        emit context_.notices.note(
            Text::tr("The answers will be exported once all cases are solved. Esc cancels."));
}

void ExportFlow::onAnswers() {
    const AnswerSheet& answers = context_.session.answers();
    if (!waiting_) return;
    const std::optional<std::string> text = answers.text();
    if (!text) {
        if (!answers.isWorking()) cancelWaiting();
        return;
    }
    emit context_.notices.cleared();
    if (const std::size_t unproved = answers.countUnproved())
        emit context_.notices.note(
            fill(Text::tr("Answers that a time or memory limit left unproved: %1."), unproved));
    std::exchange(waiting_, {})(*text);
}

void ExportFlow::cancelWaiting() {
    if (std::exchange(waiting_, {}))
        emit context_.notices.note(Text::tr("The answers were not exported: solving was interrupted."));
}

void ExportFlow::write(Job& job, const QString& path, Encode encode) {
    job.start(fill(Text::tr("Exporting %1"), shownName(path)),
              [this, path, source = context_.session.document().origin().path,
               encode = std::move(encode)](const Job::Context& context) {
                  refuseToOverwrite(nativePath(source), nativePath(path));
                  const std::optional<std::string> bytes = encode(context);
                  if (bytes) writeFile(nativePath(path), *bytes);
                  return [this, path, wasWritten = bytes.has_value()] {
                      emit context_.notices.done(wasWritten ? fill(Text::tr("Exported %1"), shownName(path))
                                                            : Text::tr("Stopped."));
                  };
              });
    job.hurry();
}

std::optional<Subject> ExportFlow::subject() const {
    Session& session = context_.session;
    if (!session.scene()) return std::nullopt;
    return Subject{session.scene(), session.playback().position(),
                   fill(Text::tr("%1, case %2"), session.document().origin().name, session.caseIndex() + 1),
                   &themeOf(context_.window), context_.window->font()};
}

void ExportFlow::exportPicture(PictureFormat format) {
    const std::optional<Subject> shown = subject();
    if (!shown) return;
    if (pictureJob_.isRunning()) {
        emit context_.notices.note(Text::tr("Another picture is still being exported."));
        return;
    }
    const QString suffix = std::array{"png", "svg", "gif"}[static_cast<std::size_t>(format)];
    askFileToSave(
        context_.window, fill(Text::tr("Export as %1"), suffix.toUpper()), context_.suggestion("." + suffix),
        suffix, [this, shown = *shown, format](const QString& path) {
            write(pictureJob_, path,
                  [shown, path, chosen = formatOf(path).value_or(format)](const Job::Context& context) {
                      return encodePicture(shown, chosen, context.stop, [&](double share) {
                          context.report({fill(Text::tr("Exporting %1"), shownName(path)), share});
                      });
                  });
        });
}

void ExportFlow::copyPicture() {
    const std::optional<Subject> shown = subject();
    if (!shown) return;
    clipboardJob_.start({}, [this, shown = *shown](const Job::Context&) {
        return [this, image = stillImage(shown)] {
            QApplication::clipboard()->setImage(image);
            emit context_.notices.done(Text::tr("Copied the picture"));
        };
    });
}

}  // namespace mazestep
