#include "window/flows/answer_flow.hpp"

#include <QApplication>
#include <QClipboard>
#include <utility>

#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/flows/export_job.hpp"
#include "window/flows/save_flow.hpp"

namespace mazestep {

AnswerFlow::AnswerFlow(const FlowContext& context) : context_(context), answerJob_(context.session.jobs()) {
    connect(&context_.session.answers(), &AnswerSheet::changed, this, &AnswerFlow::onAnswers,
            Qt::QueuedConnection);
    connect(&context_.session.document(), &Document::opened, this, &AnswerFlow::cancelWaiting);
    connect(&context_.session.document(), &Document::edited, this, &AnswerFlow::cancelWaiting);
}

void AnswerFlow::exportAnswers() {
    if (reportUnfinished(context_)) return;
    askFileToSave(context_.window, Text::tr("Export the answers"), context_.suggestion("-answers.txt"), {},
                  [this](const QString& path) {
                      whenSolved([this, path](const std::string& text) {
                          startExport(context_, answerJob_, path,
                                      [text](const Job::Context&) { return text; });
                      });
                  });
}

void AnswerFlow::copyAnswers() {
    if (reportUnfinished(context_)) return;
    whenSolved([this](const std::string& text) {
        QApplication::clipboard()->setText(toText(text));
        emit context_.notices.done(Text::tr("Copied the answers"));
    });
}

void AnswerFlow::whenSolved(AnswerTaker take) {
    waiting_ = std::move(take);
    context_.session.resumeSolving();
    onAnswers();
    if (waiting_)
        emit context_.notices.note(
            Text::tr("The answers will be exported once all cases are solved. Esc cancels."));
}

void AnswerFlow::onAnswers() {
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

void AnswerFlow::cancelWaiting() {
    if (std::exchange(waiting_, {}))
        emit context_.notices.note(Text::tr("The answers were not exported: solving was interrupted."));
}

}  // namespace mazestep
