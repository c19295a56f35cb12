#include "window/flows/read_questions.hpp"

#include <QTimer>
#include <vector>

#include "cli/options/console.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/reading/reading_dialog.hpp"

namespace mazestep {
namespace {

void showReadFault(Notices& notices, const QString& name, const InputFault& fault) {
    emit notices.error(
        fill(Text::tr("%1, line %2, column %3: %4"), name, fault.line, fault.column, fault.cause),
        toText(pointAtFault(fault)));
}

void askForKind(QWidget* window, const ReadOptions& read, const ReadRetry& retry) {
    std::vector<Choice> choices;
    for (const Puzzle* puzzle : puzzles()) {
        // The maze is not finished, so it gets the L of a new one, which Edit shows.
        ReadOptions answered = read;
        answered.kind = puzzle->traits().kind;
        answered.acceptsNoRobot = true;
        if (puzzle->traits().hasMoves && !read.moves) answered.moves = puzzle->blankMaze().moves;
        choices.insert(choices.begin(), {.text = puzzle->words().mazeName,
                                         .role = QMessageBox::AcceptRole,
                                         .then = [retry, answered] { retry(answered); }});
    }
    askChoice(window, Text::tr("Which kind of maze is this?"),
              Text::tr("It has no robot or hole yet. It opens in Edit, where you can place one."), choices);
}

void askForMoves(QWidget* window, const ReadOptions& read, const ReadRetry& retry) {
    const auto countIn = [](const QString& text) { return parseCount(text.trimmed().toStdString()); };
    askText(
        window, Text::tr("Moves"),
        Text::tr("This maze has no header. How many moves (L) does the robot make?"), "1e18",
        [countIn](const QString& text) { return countIn(text).has_value(); },
        [countIn, read, retry](const QString& text) {
            ReadOptions answered = read;
            answered.moves = countIn(text);
            retry(answered);
        });
}

void askForReading(const FlowContext& context, const ReadQuestion& question, const ReadRetry& retry,
                   const PathTaker& testSource) {
    auto* dialog = new ReadingDialog(context.window, context.session.jobs(), question, testSource != nullptr);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, retry, testSource] {
        QTimer::singleShot(0, dialog->parentWidget(),
                           [retry, testSource, options = dialog->options(), path = dialog->sourcePath()] {
                               if (path.isEmpty())
                                   retry(options);
                               else
                                   testSource(path);
                           });
    });
    // The text may be damaged after all, so the user is shown where.
    QObject::connect(dialog, &QDialog::rejected, dialog,
                     [&notices = context.notices, name = question.name, fault = question.fault] {
                         showReadFault(notices, name, fault);
                     });
    openOnce(dialog);
}

}  // namespace

bool raisesQuestion(const InputFault& fault) {
    return fault.problem == InputProblem::KindNeeded || fault.problem == InputProblem::MovesNeeded ||
           fault.problem == InputProblem::LegendNeeded || fault.problem == InputProblem::Ambiguous ||
           fault.listing.first > 0;
}

void askAboutFault(const FlowContext& context, const ReadQuestion& question, const ReadRetry& retry,
                   const PathTaker& testSource) {
    const InputProblem problem = question.fault.problem;
    if (problem == InputProblem::KindNeeded)
        askForKind(context.window, question.read, retry);
    else if (problem == InputProblem::MovesNeeded)
        askForMoves(context.window, question.read, retry);
    else if (problem == InputProblem::LegendNeeded || problem == InputProblem::Ambiguous ||
             (question.fault.listing.first > 0 && testSource))
        askForReading(context, question, retry, testSource);
    else
        showReadFault(context.notices, question.name, question.fault);
}

void showReaderNotes(const FlowContext& context, const QString& name, const MazeFile& file) {
    QStringList notes;
    if (!file.cases.empty() && (file.format != TextFormat::Judge || !file.notes.empty()))
        notes << fill(Text::tr("read as %1: %2"), file.formatName,
                      extentText(file.cases.front(), file.cases.size(), file.lines));
    for (const Message& warning : file.warnings) notes << toText(warning);
    if (!notes.isEmpty()) emit context.notices.note(fill("%1: %2", name, notes.join("; ")));
}

}  // namespace mazestep
