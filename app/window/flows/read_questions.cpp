#include "window/flows/read_questions.hpp"

#include <QTimer>
#include <vector>

#include "cli/options/console.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/flows/legend_dialog.hpp"

namespace mazestep {
namespace {

using ReadRetry = std::function<void(const ReadOptions&)>;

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

void askForLegend(const FlowContext& context, const Origin& origin,
                  const std::shared_ptr<const std::string>& text, const InputFault& fault,
                  const ReadRetry& retry) {
    auto* dialog = new LegendDialog(context.window, context.session.jobs(),
                                    {.place = fill(Text::tr("%1, line %2"), origin.name, fault.line),
                                     .text = text,
                                     .read = origin.read,
                                     .glyphs = fault.foreign});
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, retry] {
        QTimer::singleShot(0, dialog->parentWidget(),
                           [retry, answered = dialog->options()] { retry(answered); });
    });
    // The characters may be slips after all, so the user is shown where they are.
    QObject::connect(
        dialog, &QDialog::rejected, dialog,
        [&notices = context.notices, name = origin.name, fault] { showReadFault(notices, name, fault); });
    openOnce(dialog);
}

}  // namespace

void askAboutFault(const FlowContext& context, const Origin& origin,
                   const std::shared_ptr<const std::string>& text, const InputFault& fault,
                   const std::function<void(const ReadOptions&)>& retry) {
    switch (fault.problem) {
        case InputProblem::KindNeeded: askForKind(context.window, origin.read, retry); break;
        case InputProblem::MovesNeeded: askForMoves(context.window, origin.read, retry); break;
        case InputProblem::LegendNeeded: askForLegend(context, origin, text, fault, retry); break;
        default: showReadFault(context.notices, origin.name, fault);
    }
}

}  // namespace mazestep
