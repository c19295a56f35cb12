#include "window/flows/judge_flow.hpp"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <cmath>

#include "mazestep/phrase.hpp"
#include "platform/failure.hpp"
#include "platform/input_file.hpp"
#include "render/text.hpp"
#include "runner/program_files.hpp"
#include "session/check/typed_program.hpp"
#include "window/flows/dialogs.hpp"
#include "window/flows/open_flow.hpp"

namespace mazestep {

JudgeFlow::JudgeFlow(const FlowContext& context, OpenFlow& opening) : context_(context) {
    checker().options().program = context_.settings.command();
    classChecker().setFolder(checker().options().program);
    opening.setFileTaker([this](const QString& path) {
        if (!isSourceName(path) && classAt(path).empty()) return false;
        useSource(path);
        return true;
    });
}

void JudgeFlow::open() {
    waiting_ = nullptr;
    context_.session.setMode(Mode::Judge);
    emit wantsProgram();
}

void JudgeFlow::setProgram(const QString& text) {
    context_.settings.setCommand(text);
    checker().options().program = text;
    // The verdict on show was that of another program.
    checker().reset();
    classChecker().setFolder(text);
    emit programChanged();
}

void JudgeFlow::useSource(const QString& path) {
    const QString name = QDir::toNativeSeparators(absolutePathOf(path));
    emit context_.notices.cleared();
    // Any other file is taken for a program that is ready to run.
    setProgram(isSourceName(path) || isFolder(nativePath(path)) ? name : '"' + name + '"');
    open();
}

void JudgeFlow::saveStarter() {
    const Language language = context_.session.course().language;
    const QString extension = toText(std::string(namesOf(language).extension));
    const QString stem = language == Language::Java ? "Main" : context_.session.puzzle().traits().id;
    const std::string text = programText(modelSolution(context_.session.document().kind(), language).starter);
    askFileToSave(
        context_.window, Text::tr("Save the starter"),
        QDir(context_.folder()).filePath(stem + '.' + extension), extension,
        [this, text](const QString& path) {
            try {
                if (context_.isOpenFile(path))
                    throw Failure(Phrase::tr("%1 is the open file; choose another name")
                                      .with(displayName(nativePath(path))));
                writeFile(nativePath(path), text);
            } catch (const Failure& failure) {
                emit context_.notices.error(describeError(failure));
                return;
            }
            useSource(path);
            emit context_.notices.note(fill(Text::tr("Open %1 in your editor, and write the parts marked "
                                                     "“Your part”. Save it, and press Judge."),
                                            QDir::toNativeSeparators(path)));
        });
}

void JudgeFlow::browseForSource() {
    const QString source = sourceNamedBy(checker().options().program);
    askFileToOpen(context_.window, Text::tr("Open a source file"),
                  source.isEmpty() ? context_.folder() : QFileInfo(source).absolutePath(),
                  [this](const QString& path) { useSource(path); });
}

void JudgeFlow::browseForClass() {
    askFolder(context_.window, Text::tr("Open a folder of programs"), context_.folder(),
              [this](const QString& path) {
                  if (!classAt(path).empty())
                      useSource(path);
                  else
                      emit context_.notices.error(
                          fill(Text::tr("The folder %1 holds no source."), shownName(path)));
              });
}

void JudgeFlow::switchTests() {
    if (!classChecker().testsFolder().isEmpty()) return classChecker().setTestsFolder({});
    askFolder(context_.window, Text::tr("Open a folder of *.in files"), classChecker().folder(),
              [this](const QString& path) { classChecker().setTestsFolder(path); });
}

void JudgeFlow::saveCsv() {
    const auto write = [this, csv = classChecker().results().csv(), programs = classChecker().programs(),
                        tests = classChecker().tests().paths](const QString& path) {
        context_.exports.add(
            fill(Text::tr("Exporting %1"), shownName(path)),
            [csv, programs, tests, output = nativePath(path),
             guard = context_.inputGuard()](const Job::Context& job) {
                guard(output);
                for (const ProgramRequest& program : programs) refuseToOverwriteProgram(program, output);
                for (const std::string& test : tests) refuseToOverwrite(test, output);
                writeFile(output, csv, job.stop);
            },
            [this, path] { emit context_.notices.done(fill(Text::tr("Exported %1"), shownName(path))); });
    };
    askFileToSave(context_.window, Text::tr("Save the table"),
                  QDir::cleanPath(classChecker().folder()) + ".csv", "csv", write);
}

void JudgeFlow::browseForOutput() {
    askFileToOpen(context_.window, Text::tr("Open a program's output"), context_.folder(),
                  [this](const QString& path) {
                      emit started();
                      checker().checkFile(path);
                  });
}

void JudgeFlow::start(Start run) {
    open();
    if (checker().options().program.trimmed().isEmpty()) {
        waiting_ = run;
        return;
    }
    if (const QString fault = readFields(); !fault.isEmpty()) {
        emit context_.notices.error(fault);
        return;
    }
    emit started();
    emit context_.notices.cleared();
    if (classChecker().hasClass())
        classChecker().judge();
    else
        (checker().*run)();
}

QString JudgeFlow::readFields() {
    const auto isEmpty = [](const QString& text) { return text.trimmed().isEmpty(); };
    const double seconds = fields_.timeout.toDouble();
    if (!isEmpty(fields_.timeout) && (!std::isfinite(seconds) || seconds <= 0))
        return Text::tr("The time limit is a number of seconds above 0. Leave it empty for the judge's.");
    const std::optional<std::uint64_t> memory = parseCount(fields_.memory.trimmed().toStdString());
    if (!isEmpty(fields_.memory) && (!memory || *memory > 1 << 24))
        return Text::tr(
            "The memory limit is a whole number of MiB, or 0 for none. Leave it empty for the judge's.");
    const std::optional<std::uint64_t> seed = parseCount(fields_.seed.trimmed().toStdString());
    if (!isEmpty(fields_.seed) && !seed)
        return Text::tr("The seed is a whole number from 0 to 2^64 - 1. Leave it empty for a random one.");
    Checker::Options& options = checker().options();
    options.timeoutSeconds = isEmpty(fields_.timeout) ? std::nullopt : std::optional(seconds);
    options.memoryMib = memory;
    options.seed = seed;
    return {};
}

void JudgeFlow::copyFailingInput() {
    const std::string input = checker().failingInput();
    if (!input.empty()) QGuiApplication::clipboard()->setText(toText(input));
    emit context_.notices.done(input.empty() ? Text::tr("There is no failing input to copy")
                                             : Text::tr("Copied the failing input"));
}

}  // namespace mazestep
