#include "window/flows/read_questions.hpp"

#include "cli/options/console.hpp"
#include "render/text.hpp"
#include "window/flows/dialogs.hpp"

namespace mazestep {

void askAboutFault(const FlowContext& context, const Origin& origin,
                   const std::shared_ptr<const std::string>& /*text*/, const InputFault& fault,
                   const std::function<void(const ReadOptions&)>& retry) {
    const ReadOptions read = origin.read;
    if (fault.problem == InputProblem::KindNeeded) {
        std::vector<Choice> choices;
        for (const Puzzle* puzzle : puzzles())
            choices.insert(choices.begin(), {puzzle->words().mazeName, QMessageBox::AcceptRole,
                                             [=] { retry({puzzle->traits().kind, read.moves}); }});
        askChoice(context.window, Text::tr("Which kind of maze is this?"), toText(fault.cause), choices);
    } else if (fault.problem == InputProblem::MovesNeeded) {
        askText(
            context.window, Text::tr("Moves"),
            Text::tr("This maze has no header. How many moves (L) does the robot make?"), "1e18",
            [](const QString& text) { return parseCount(text.trimmed().toStdString()).has_value(); },
            [=](const QString& text) { retry({read.kind, parseCount(text.trimmed().toStdString())}); });
    } else {
        emit context.notices.error(
            fill(Text::tr("%1, line %2, column %3: %4"), origin.name, fault.line, fault.column, fault.cause),
            toText(pointAtFault(fault)));
    }
}

}  // namespace mazestep
