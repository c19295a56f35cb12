#include "export/export_command.hpp"

#include <fmt/core.h>

#include <QGuiApplication>
#include <utility>

#include "export/export_files.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

ExportView viewArgument(const std::string& text) {
    if (text == "watch") return ExportView::Watch;
    if (text == "explain") return ExportView::Explain;
    if (text == "filmstrip") return ExportView::Filmstrip;
    throw Failure(fmt::format("'{}' is none of watch, explain and filmstrip", printable(text, 40)));
}

bool isDarkArgument(const std::string& text) {
    if (text == "light" || text == "dark") return text == "dark";
    throw Failure(fmt::format("'{}' is neither light nor dark", printable(text, 40)));
}

Paper paperArgument(const std::string& text) {
    const QString name = toText(text).toLower();
    if (name == "a4" || name == "letter") return name == "a4" ? Paper::A4 : Paper::Letter;
    throw Failure(fmt::format("'{}' is neither a4 nor letter", printable(text, 40)));
}

/// Throws Failure if the options make no sense together.
ExportChoices checkedChoices(const ExportRequest& request) {
    const ExportFormat* format = formatOf(toText(request.output));
    if (format == nullptr)
        throw Failure(fmt::format("--export: '{}' ends in none of {}", printable(request.output),
                                  extensionList("and")));
    if (request.input.empty()) throw Failure("--export needs a maze FILE");
    ExportChoices choices = request.choices;
    choices.format = format;
    if (format->hasPages && !request.caseNumber) choices.takesAllCases = true;
    if (const std::string conflict = conflictIn(choices); !conflict.empty()) throw Failure(conflict);
    if (format->isAnimated && choices.step)
        printNote(fmt::format("note: a {} plays the whole animation, whatever --at says",
                              format->name().toStdString()));
    return choices;
}

Handout loadHandout(const ExportRequest& request) {
    Handout handout{
        .choices = checkedChoices(request),
        .name = request.input == "-" ? Text::tr("Standard input") : shownName(pathText(request.input)),
        .limits = request.options.limits,
        .font = QGuiApplication::font()};
    const MazeFile file = request.options.load(request.input);
    handout.kind = file.kind;
    const std::uint64_t first = request.caseNumber.value_or(1);
    handout.cases.push_back({.number = static_cast<std::size_t>(first), .maze = caseNumbered(file, first)});
    for (std::size_t index = 1; handout.choices.takesAllCases && index < file.cases.size(); ++index)
        handout.cases.push_back({.number = index + 1, .maze = file.cases[index]});
    return handout;
}

}  // namespace

void ExportRequest::addTo(std::vector<Argument>& arguments) {
    using Value = const std::string&;
    arguments.insert(
        arguments.end(),
        {{"FILE", "", "The mazes, or - for standard input", into(input)},
         {"--export", "OUT", "Write a " + extensionList("or") + ", with no window or display", into(output)},
         {"--case", "N|all", "The case, from 1 (default: 1, but all in a PDF)", [this](Value text) {
              choices.takesAllCases = text == "all";
              if (choices.takesAllCases)
                  exportOption = "--case all";
              else
                  caseNumber = countArgument(text, 1);
          }}});

    const std::vector<Argument> forExport{
        {"--at", "K", "The step that an exported still shows (default: the last)",
         [this](Value text) { choices.step = countArgument(text); }},
        {"--view", "watch|explain|filmstrip",
         "The board, how its answer is found, or the animation frame by frame",
         [this](Value text) { choices.view = viewArgument(text); }},
        {"--hide-answers", "", "Export only the question", raises(choices.hidesAnswers)},
        {"--board-only", "", "Export the board with no title, numbers or legend, on white",
         [this](Value) {
             if (!choices.isBoardOnly()) choices.backdrop = Backdrop::White;
         }},
        {"--transparent", "", "Like --board-only, on a transparent ground",
         [this](Value) { choices.backdrop = Backdrop::Transparent; }},
        {"--title", "TEXT", "The title of a worksheet or a picture",
         [this](Value text) { choices.title = toText(text); }},
        {"--paper", "a4|letter", "The pages of a worksheet (default a4)",
         [this](Value text) { choices.paper = paperArgument(text); }},
        {"--theme", "light|dark", "The export's colours (default light)",
         [this](Value text) { choices.isDark = isDarkArgument(text); }}};
    for (const Argument& argument : forExport) {
        arguments.push_back(argument);
        arguments.back().take = [this, argument](Value text) {
            exportOption = argument.names;
            argument.take(text);
        };
    }
    options.addTo(arguments);
}

bool ExportRequest::wantsExport() const {
    if (output.empty() && !exportOption.empty()) throw Failure(exportOption + " is for --export");
    return !output.empty();
}

int runExport(const ExportRequest& request) {
    const Handout handout = loadHandout(request);
    if (handout.choices.isBoardOnly() && !handout.limitsNote().isEmpty())
        printNote("note: " + handout.limitsNote().toStdString());

    StatusLine status;
    bool isUnproved = false;
    const ExportMonitor monitor{
        .onProgress = [&](double share) { status.show(fmt::format("drawing: {:.0f} %", 100 * share)); },
        .onBounds =
            [&](std::size_t number, const TiltProgress& bounds) {
                status.show(fmt::format("solving case {}: at least {}", number, bounds.lowerBound));
            },
        .onUnproved =
            [&](std::size_t number, const Animation& animation) {
                isUnproved = true;
                status.clear();
                printNote(
                    fmt::format("warning: case {}: {}", number, animation.summary().join(' ').toStdString()));
            }};
    writeHandout(handout, request.output, std::bind_front(refuseToOverwrite, request.input), monitor);
    return codeOf(isUnproved ? ExitCode::Unproved : ExitCode::Done);
}

}  // namespace mazestep
