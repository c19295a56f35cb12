#include "window/flows/save_flow.hpp"

#include "mazestep/output.hpp"
#include "platform/output_file.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"

namespace mazestep {

bool reportUnfinished(const FlowContext& context) {
    const Document& document = context.session.document();
    const std::optional<std::size_t> index = document.firstUnfinished();
    if (!index) return false;
    context.session.showCase(*index);
    emit context.notices.error(fill(Text::tr("Nothing was written: case %1 is unfinished. %2"), *index + 1,
                                    context.session.puzzle().lackOf(document.cases()[*index])));
    return true;
}

void SaveFlow::save(const Then& then) {
    const QString path = context_.session.document().origin().path;
    if (path.isEmpty())
        saveAs(then);
    else
        writeUnlessTextIsLost(path, then);
}

void SaveFlow::saveAs(const Then& then) {
    if (reportUnfinished(context_)) return;
    const QString& path = context_.session.document().origin().path;
    askFileToSave(context_.window, Text::tr("Save the mazes"),
                  path.isEmpty() ? context_.suggestion(".txt") : path, {},
                  [this, then](const QString& chosen) { writeUnlessTextIsLost(chosen, then); });
}

void SaveFlow::writeUnlessTextIsLost(const QString& path, const Then& then) {
    if (reportUnfinished(context_)) return;
    const Document& document = context_.session.document();
    if (!document.hasSkippedText() || QFileInfo(path) != QFileInfo(document.origin().path)) {
        write(path, then);
        return;
    }
    askChoice(
        context_.window, fill(Text::tr("%1 also holds text that is not part of a maze."), shownName(path)),
        Text::tr("Saving writes only the mazes, so that text will be lost."),
        {{Text::tr("Save as…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); }},
         {Text::tr("Overwrite"), QMessageBox::DestructiveRole, [this, path, then] { write(path, then); }}});
}

void SaveFlow::write(const QString& path, const Then& then) {
    Document& document = context_.session.document();
    try {
        writeFile(nativePath(path), fileText(document.kind(), document.cases()));
    } catch (const std::exception& error) {
        emit context_.notices.error(describeError(error));
        return;
    }
    context_.watch.watch(path, FileWatch::stampOf(path));
    context_.settings.addRecentFile(path);
    document.markSaved(path, {}, document.revision());
    emit context_.notices.cleared();
    emit context_.notices.done(fill(Text::tr("Saved %1"), shownName(path)));
    if (then) then();
}

void SaveFlow::whenSafe(const Then& then) {
    const Document& document = context_.session.document();
    if (!document.isModified()) {
        then();
        return;
    }
    askChoice(context_.window, fill(Text::tr("Save your changes to %1?"), document.origin().name),
              Text::tr("They will be lost otherwise."),
              {{Text::tr("Save"), QMessageBox::AcceptRole, [this, then] { save(then); }},
               {Text::tr("Discard"), QMessageBox::DestructiveRole, then}});
}

}  // namespace mazestep
