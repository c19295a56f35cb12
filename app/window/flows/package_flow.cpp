#include "window/flows/package_flow.hpp"

#include <QRandomGenerator>

#include "package/problem_package.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"

namespace mazestep {
namespace {

/// Returns the faults of the tests, if they keep it from writing.
QStringList writePackage(Kind kind, std::uint64_t seed, const QString& testsFolder, const QString& path) {
    const TestFolder own =
        testsFolder.isEmpty() ? TestFolder() : readTestFolder(nativePath(testsFolder), kind);
    QStringList faults;
    for (const TestFault& fault : own.faults)
        if (!fault.isMended) faults << fill("%1: %2", fault.place, fault.cause);
    if (own.isUsable()) writeNewFolder(nativePath(path), problemPackage(kind, seed, own.tests));
    return faults;
}

void askWhereToPackage(const FlowContext& context, Kind kind, const QString& testsFolder) {
    const auto write = [context, kind, testsFolder](const QString& path) {
        const std::uint64_t seed = QRandomGenerator::system()->generate64();
        context.exports.add(
            fill(Text::tr("Saving %1"), shownName(path)),
            [=](const Job::Context&) { return writePackage(kind, seed, testsFolder, path); },
            [context, path](const QStringList& faults) {
                constexpr qsizetype mostListed = 8;
                if (!faults.isEmpty())
                    emit context.notices.error(
                        Text::tr("Nothing was written, since these tests are not judge-legal."),
                        faults.mid(0, mostListed).join('\n'));
                else if (!isPackageName(nativePath(path)))
                    emit context.notices.note(fill(
                        Text::tr(
                            "Saved %1. Rename it, since the format allows only a-z and 0-9 in its name."),
                        shownName(path)));
                else
                    emit context.notices.done(fill(Text::tr("Saved %1"), shownName(path)));
            });
    };
    askFileToSave(context.window, Text::tr("Name the package's new folder"),
                  QDir(context.folder()).filePath(puzzleOf(kind).traits().id), {}, write);
}

}  // namespace

void savePackage(const FlowContext& context, Kind kind) {
    const auto askTests = [context, kind] {
        askFolder(context.window, Text::tr("Open a folder of *.in files"), context.folder(),
                  [context, kind](const QString& tests) { askWhereToPackage(context, kind, tests); });
    };
    askChoice(
        context.window, Text::tr("Which tests should the package have?"),
        Text::tr("It is a folder in the Kattis format, which DOMjudge imports: statements, samples, tests, "
                 "validators and submissions."),
        {{Text::tr("Built-in, newly drawn"), QMessageBox::AcceptRole,
          [context, kind] { askWhereToPackage(context, kind, {}); }},
         {Text::tr("My own…"), QMessageBox::AcceptRole, askTests}});
}

}  // namespace mazestep
