#include "export_command.hpp"

#include <fmt/core.h>

#include <QFile>
#include <QGuiApplication>

#include "export/formats.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"
#include "platform/output_file.hpp"
#include "render/text.hpp"

namespace mazestep {

int runExport(const ExportRequest& request) {
    const std::optional<PictureFormat> format = formatOf(toText(request.output));
    if (!format)
        throw Failure(
            fmt::format("--export: '{}' ends in none of .png, .svg and .gif", printable(request.output)));
    if (request.input.empty()) throw Failure("--export needs a maze FILE");
    refuseToOverwrite(request.input, request.output);
    const MazeFile file = request.options.load(request.input);

    StatusLine status;
    SceneSpec spec{.kind = file.kind, .maze = caseNumbered(file, request.caseNumber)};
    bool unproved = false;
    if (file.kind == Kind::Tilt) {
        const TiltSolution solution = request.options.solve(spec.maze.grid, request.caseNumber, status);
        unproved = isUnproved(solution);
        spec.sequence = solution.sequence.value_or("");
        spec.solution = solution;
    }
    const std::shared_ptr<const Scene> scene = buildScene(spec);
    const std::uint64_t step = request.step.value_or(scene->timeline.goal);
    if (step > scene->timeline.last())
        throw Failure(fmt::format("--at: the last step is {}", scene->timeline.last()));

    const QString name = request.input == "-" ? Text::tr("Standard input")
                                              : shownName(QFile::decodeName(request.input.c_str()));
    const Subject subject{scene,
                          {step},
                          fill(Text::tr("%1, case %2"), name, request.caseNumber),
                          &Theme::light(),
                          QGuiApplication::font()};
    const auto showProgress = [&](double share) {
        status.show(fmt::format("drawing: {:.0f} %", 100 * share));
    };
    if (const std::optional<std::string> bytes = encodePicture(subject, *format, {}, showProgress))
        writeFile(request.output, *bytes);
    return codeOf(unproved ? ExitCode::Unproved : ExitCode::Done);
}

}  // namespace mazestep
