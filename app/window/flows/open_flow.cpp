#include "window/flows/open_flow.hpp"

#include <QApplication>
#include <QFileInfo>
#include <QUrl>

#include "mazestep/grid_edit.hpp"
#include "mazestep/printable.hpp"
#include "platform/input_file.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/flows/read_questions.hpp"

namespace mazestep {

OpenFlow::OpenFlow(const FlowContext& context, SaveFlow& saving, Recovery& recovery)
    : context_(context), saving_(saving), recovery_(recovery), job_(context.session.jobs()) {
    connect(&context_.watch, &FileWatch::changed, this, &OpenFlow::onFileChanged);
}

void OpenFlow::browse() {
    askFileToOpen(context_.window, Text::tr("Open a maze file"), context_.folder(),
                  [this](const QString& path) { openFile(path); });
}

void OpenFlow::openFile(const QString& path, const ReadOptions& options, std::size_t caseIndex) {
    if (takeFile_ && takeFile_(path)) return;
    const Origin origin = path == "-" ? Origin{path, Text::tr("Standard input"), options}
                                      : Origin{QFileInfo(path).absoluteFilePath(), shownName(path), options};
    load({origin, nullptr, false, caseIndex});
}

void OpenFlow::openText(const QString& name, const QByteArray& text) {
    load({{{}, name, {}}, std::make_shared<const std::string>(text.toStdString())});
}

void OpenFlow::openMime(const QMimeData* data) {
    if (data != nullptr && data->hasUrls() && data->urls().value(0).isLocalFile())
        openFile(data->urls().front().toLocalFile());
    else
        openText(Text::tr("Pasted text"), data != nullptr ? data->text().toUtf8() : QByteArray());
}

void OpenFlow::openNew(Kind kind) {
    openCases({.name = Text::tr("Untitled"),
               .kind = kind,
               .cases = {puzzleOf(kind).blankMaze()},
               .mode = Mode::Edit});
}

void OpenFlow::openCases(const NewDocument& document, const std::function<void()>& then) {
    saving_.whenSafe([this, document, then] {
        job_.drop();
        adopt({.origin = {.name = document.name}}, {.kind = document.kind, .cases = document.cases}, {});
        context_.session.setMode(document.mode);
        if (then) then();
    });
}

void OpenFlow::openFailure(Kind kind, const Trial& trial) {
    openCases({.name = Text::tr("Failing maze"), .kind = kind, .cases = trial.cases},
              [this, trial] { context_.session.checker().adopt(trial); });
}

void OpenFlow::load(const Source& source) {
    job_.start(fill(Text::tr("Reading %1"), source.origin.name),
               [this, source](const Job::Context& context) -> Job::Delivery {
                   const FileWatch::Stamp stamp = FileWatch::stampOf(source.origin.path);
                   std::optional<InputFile> input;
                   if (!source.text)
                       input.emplace(nativePath(source.origin.path), InputFile::Access::Copy, context.stop);
                   if (context.stop.stop_requested()) return {};
                   const std::string_view bytes =
                       source.text ? std::string_view(*source.text) : input->bytes();
                   MazeFile file;
                   try {
                       file = readMazes(bytes, source.origin.read);
                   } catch (const InputError& error) {
                       Source again = source;
                       std::shared_ptr<const std::string> text = source.text;
                       if (!text && error.fault().problem >= InputProblem::KindNeeded)
                           text = std::make_shared<const std::string>(bytes);
                       // A stream cannot be read twice, so its text is kept for when the user has answered.
                       if (stamp == FileWatch::Stamp{}) again.text = text;
                       return [this, again, text, fault = error.fault()] { onFault(again, text, fault); };
                   }
                   if (context.stop.stop_requested()) return {};
                   return [this, source, file = std::move(file), stamp] {
                       // Asked only now: the new file is known to be good, and no edit can slip in between.
                       if (!source.isReload)
                           saving_.whenSafe([this, source, file, stamp] { adopt(source, file, stamp); });
                       else if (!context_.session.document().isModified())
                           adopt(source, file, stamp);
                       else
                           askChoice(context_.window,
                                     fill(Text::tr("%1 was changed by another program."), source.origin.name),
                                     Text::tr("Reloading it discards your unsaved edits."),
                                     {{Text::tr("Keep my edits"), QMessageBox::RejectRole, {}},
                                      {Text::tr("Reload"), QMessageBox::DestructiveRole,
                                       [this, source, file, stamp] { adopt(source, file, stamp); }}});
                   };
               });
    job_.waitBriefly();
}

void OpenFlow::adopt(const Source& source, const MazeFile& file, const FileWatch::Stamp& stamp) {
    Origin origin = source.origin;
    if (stamp == FileWatch::Stamp{}) origin.path.clear();  // a stream can be neither watched nor saved to
    if (!origin.path.isEmpty()) context_.settings.addRecentFile(origin.path);
    context_.watch.watch(origin.path, stamp);
    emit context_.notices.cleared();
    if (source.isReload) {
        context_.session.document().reload(file, {});
        emit context_.notices.done(fill(Text::tr("Reloaded %1"), origin.name));
    } else {
        context_.session.document().open(file, origin);
        context_.session.showCase(source.caseIndex);
        if (const Maze* maze = context_.session.maze();
            maze != nullptr && !maze->robot && !hasHole(maze->grid))
            context_.session.setMode(Mode::Edit);
    }
    QStringList notes;
    for (const Message& warning : file.warnings) notes << toText(warning);
    for (const Message& note : file.notes) notes << toText(note);
    if (!notes.isEmpty()) emit context_.notices.note(fill("%1: %2", origin.name, notes.join("; ")));
}

void OpenFlow::onFault(const Source& source, const std::shared_ptr<const std::string>& text,
                       const InputFault& fault) {
    askAboutFault(context_, source.origin, text, fault, [this, source](const ReadOptions& options) {
        Source again = source;
        again.origin.read = options;
        load(again);
    });
}

void OpenFlow::onFileChanged() {
    constexpr int retryMilliseconds = 300;
    const Origin& origin = context_.session.document().origin();
    if (job_.isRunning() || QApplication::activeModalWidget() != nullptr)
        QTimer::singleShot(retryMilliseconds, this, &OpenFlow::onFileChanged);
    else if (!origin.path.isEmpty())
        load({origin, nullptr, true});
}

void OpenFlow::offerRecovery(const std::function<void()>& otherwise) {
    std::optional<Draft> found = recovery_.findOrphan();
    if (!found) {
        otherwise();
        return;
    }
    found->origin.name = toText(printable(found->origin.name.toStdString()));
    const auto restore = [this, draft = *found] {
        context_.watch.watch(draft.origin.path, FileWatch::stampOf(draft.origin.path));
        context_.session.document().open(draft.file, draft.origin);
        context_.session.document().markUnsaved();
        context_.session.setMode(Mode::Edit);
        recovery_.adoptOrphan();
    };
    const auto discard = [this, otherwise] {
        recovery_.deleteOrphan();
        offerRecovery(otherwise);
    };
    askChoice(context_.window, fill(Text::tr("Restore your unsaved work on %1?"), found->origin.name),
              Text::tr("mazestep ended before it was saved."),
              {{Text::tr("Restore"), QMessageBox::AcceptRole, restore},
               {Text::tr("Discard"), QMessageBox::DestructiveRole, discard},
               {Text::tr("Later"), QMessageBox::RejectRole, otherwise}});
}

}  // namespace mazestep
