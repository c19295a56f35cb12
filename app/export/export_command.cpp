#include "export/export_command.hpp"

#include <fmt/core.h>

#include <QFile>
#include <QGuiApplication>

#include "export/formats.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"
#include "platform/output_file.hpp"
#include "render/text.hpp"
#include "session/puzzle.hpp"

namespace mazestep {

void ExportRequest::addTo(std::vector<Argument>& arguments) {
    using Value = const std::string&;
    arguments.insert(
        arguments.end(),
        {{"FILE", "", "The mazes, or - for standard input", into(input)},
         {"--export", "OUT", "Write a .png, .svg or .gif, with no window or display", into(output)},
         {"--case", "N", "The case, from 1 (default 1)",
          [this](Value text) { caseNumber = countArgument(text, 1); }},
         {"--at", "K", "The step that an exported still shows (default: the last)",
          [this](Value text) { step = countArgument(text); }}});
    options.addTo(arguments);
}

bool ExportRequest::wantsExport() const {
    if (output.empty() && step) throw Failure("--at is for --export");
    return !output.empty();
}

int runExport(const ExportRequest& request) {
    const std::optional<PictureFormat> format = formatOf(toText(request.output));
    if (!format)
        throw Failure(
            fmt::format("--export: '{}' ends in none of .png, .svg and .gif", printable(request.output)));
    if (request.input.empty()) throw Failure("--export needs a maze FILE");
    refuseToOverwrite(request.input, request.output);
    const MazeFile file = request.options.load(request.input);

    StatusLine status;
    const Maze& maze = caseNumbered(file, request.caseNumber);
    const Puzzle& puzzle = puzzleOf(file.kind);
    const auto showBounds = [&](const TiltProgress& bounds) {
        status.show(fmt::format("solving: at least {}", bounds.lowerBound));
    };
    const Answer answer = puzzle.solve(maze, {.limits = request.options.limits, .onProgress = showBounds});
    const std::shared_ptr<const Run> run = puzzle.watchPlan({.maze = maze, .answer = &answer}).build();
    status.clear();
    if (answer.isUnproved())
        printNote(
            fmt::format("warning: case {}: {}", request.caseNumber, run->summary().join(' ').toStdString()));
    const Timeline timeline = run->timeline();
    const std::uint64_t step = request.step.value_or(timeline.goal);
    if (step > timeline.last()) throw Failure(fmt::format("--at: the last step is {}", timeline.last()));

    const QString name = request.input == "-" ? Text::tr("Standard input")
                                              : shownName(QFile::decodeName(request.input.c_str()));
    const Subject subject{run,
                          {step},
                          fill(Text::tr("%1, case %2"), name, request.caseNumber),
                          &Theme::light(),
                          QGuiApplication::font()};
    const auto showProgress = [&](double share) {
        status.show(fmt::format("drawing: {:.0f} %", 100 * share));
    };
    if (const std::optional<std::string> bytes = encodePicture(subject, *format, {}, showProgress))
        writeFile(request.output, *bytes);
    return codeOf(answer.isUnproved() ? ExitCode::Unproved : ExitCode::Done);
}

}  // namespace mazestep
