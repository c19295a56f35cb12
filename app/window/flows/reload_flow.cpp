#include "window/flows/reload_flow.hpp"

#include <QApplication>
#include <algorithm>
#include <utility>

#include "cli/options/console.hpp"
#include "judge/problem.hpp"
#include "platform/input_file.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/flows/read_questions.hpp"

namespace mazestep {
namespace {

/// A file that was cut between two cases still reads well. It shows by the lack of its last line.
bool isCutBetweenCases(const MazeFile& open, const MazeFile& file, std::string_view bytes) {
    constexpr std::size_t endBytes = 64;
    const std::string_view lastLine = problemOf(file.kind).lastLine;
    const std::string_view end = bytes.substr(bytes.size() - std::min(bytes.size(), endBytes));
    return file.kind == open.kind && isWritable(file.format) && file.cases.size() < open.cases.size() &&
           end.find(lastLine) == std::string_view::npos &&
           std::equal(file.cases.begin(), file.cases.end(), open.cases.begin());
}

/// The undo step of a reload then costs only the cases that differ.
void shareUnchangedGrids(const MazeFile& open, MazeFile& file) {
    for (std::size_t index = 0; index < std::min(open.cases.size(), file.cases.size()); ++index)
        if (file.cases[index].grid == open.cases[index].grid) file.cases[index].grid = open.cases[index].grid;
}

}  // namespace

ReloadFlow::ReloadFlow(const FlowContext& context, const SaveFlow& saving)
    : context_(context), saving_(saving), job_(context.session.jobs()) {
    connect(&context_.watch, &FileWatch::changed, this, [this] {
        if (job_.isRunning() || mustWait())
            context_.watch.repeatLater();
        else
            start(false);
    });
    connect(&context_.session.document(), &Document::opened, this, [this](bool isReload) {
        if (!isReload) job_.drop();
    });
}

bool ReloadFlow::mustWait() const {
    return saving_.isWriting() || QApplication::activeModalWidget() != nullptr;
}

void ReloadFlow::start(bool isUsersWish) {
    const Document& document = context_.session.document();
    if (document.origin().path.isEmpty()) return;
    const Request request{
        .origin = document.origin(), .open = document.contents(), .isUsersWish = isUsersWish};
    job_.start(
        fill(Text::tr("Reading %1"), request.origin.name), [this, request](const Job::Context& context) {
            const FileStamp stamp = stampOf(nativePath(request.origin.path));
            return [this, path = request.origin.path, stamp, act = read(request, context.stop)] {
                // What was read is stale if the file, or the name of the document, has changed meanwhile.
                const bool isFresh =
                    path == context_.session.document().origin().path && stamp == stampOf(nativePath(path));
                if (isFresh && !mustWait())
                    act();
                else
                    context_.watch.repeatLater();
            };
        });
    job_.waitBriefly();
}

/// This and parse() run on the job's thread, so only their deliveries touch the object.
Job::Delivery ReloadFlow::read(const Request& request, const std::stop_token& stop) {
    const std::string path = nativePath(request.origin.path);
    if (!stampOf(path).isRegular())
        return [this, name = request.origin.name] {
            reportLoss(fill(Text::tr("%1 was deleted or moved."), name));
        };
    try {
        return parse(request, InputFile(path, InputFile::Access::Copy).bytes(), stop);
    } catch (const InputError& error) {
        if (stop.stop_requested()) return [] {};
        return [this, name = request.origin.name, fault = error.fault()] {
            reportLoss(fill(Text::tr("%1 has changed, and line %2, column %3 cannot be read: %4."), name,
                            fault.line, fault.column, fault.cause),
                       toText(pointAtFault(fault)));
        };
    } catch (const std::exception& error) {
        return [this, name = request.origin.name, cause = describeError(error)] {
            reportLoss(fill(Text::tr("%1 has changed, and was not reloaded: %2."), name, cause));
        };
    }
}

Job::Delivery ReloadFlow::parse(const Request& request, std::string_view bytes, const std::stop_token& stop) {
    const QString name = request.origin.name;
    const FileVersion version = FileVersion::of(bytes);
    if (version == request.origin.version && !request.isUsersWish)
        return [this] {
            Document& document = context_.session.document();
            if (document.isLostOnDisk()) emit context_.notices.cleared();
            document.setLostOnDisk(false);
        };
    if (bytes.empty()) return [this, name] { reportLoss(fill(Text::tr("%1 is now empty."), name)); };

    ReadOptions options = withStop(request.origin.read, stop);
    // The user chose a reading of the text that they saw, and of no other.
    if (version != request.origin.version) options.readings.clear();
    MazeFile file = readMazes(bytes, options);
    if (!request.isUsersWish && isCutBetweenCases(request.open, file, bytes))
        return [this, name, count = file.cases.size()] {
            reportLoss(fill(Text::tr("%1 was cut short after case %2. File > Reload takes it as it is."),
                            name, count));
        };
    shareUnchangedGrids(request.open, file);
    return [this, file = std::move(file), version, isUsersWish = request.isUsersWish] {
        offer(file, version, isUsersWish);
    };
}

void ReloadFlow::offer(const MazeFile& file, const FileVersion& version, bool isUsersWish) {
    Document& document = context_.session.document();
    const auto take = [this, &document, file, version] {
        emit context_.notices.cleared();
        document.reload(file, version);
        emit context_.notices.done(fill(Text::tr("Reloaded %1"), document.origin().name));
        showReaderNotes(context_, document.origin().name, file);
    };
    if (isUsersWish || !document.hasEdits()) {
        take();
        return;
    }
    askChoice(context_.window, fill(Text::tr("%1 was changed by another program."), document.origin().name),
              Text::tr("Reloading it replaces your unsaved edits. Undo brings them back."),
              {{Text::tr("Keep my edits"), QMessageBox::RejectRole, {}},
               {Text::tr("Reload"), QMessageBox::DestructiveRole, take}});
}

void ReloadFlow::reportLoss(const QString& what, const QString& excerpt) {
    context_.session.document().setLostOnDisk(true);
    emit context_.notices.error(fill(Text::tr("%1 The mazes here are kept, and count as unsaved."), what),
                                excerpt);
}

}  // namespace mazestep
