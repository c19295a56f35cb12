#include <QFile>

#include "export/export_command.hpp"
#include "platform/failure.hpp"
#include "qt_start.hpp"
#include "render/language.hpp"
#include "window/main_window.hpp"

namespace mazestep {
namespace {

int exportWithNoDisplay(const ExportRequest& request) {
    const std::unique_ptr<QGuiApplication> application = startQtWithNoDisplay();
    useLanguage("system");
    return runExport(request);
}

int runWindow(const ExportRequest& request) {
    const std::unique_ptr<QGuiApplication> application = startQtOnTheDesktop();
    MainWindow window(request.options.limits);
    window.show();
    window.start(QFile::decodeName(request.input.c_str()), request.options.read, request.caseNumber - 1);
    return QGuiApplication::exec();
}

}  // namespace
}  // namespace mazestep

int main(int argc, char** argv) {
    using namespace mazestep;
    using Value = const std::string&;
    ExportRequest request;
    Command program{
        "mazestep",
        "Shows, edits and exports robot mazes (BOJ 13787) and tilt mazes (BOJ 10218).",
        R"(Examples:
  mazestep mazes.txt
  mazestep --export lap.gif mazes.txt --case 2
  mazestep --export step.svg board.txt --at 3 --max-tilts none

mazestep-cli prints answers and tests programs.)",
        {{"FILE", "", "The mazes, or - for standard input", into(request.input)},
         {"--export", "OUT", "Write a .png, .svg or .gif, with no window or display", into(request.output)},
         {"--case", "N", "The case, from 1 (default 1)",
          [&](Value text) { request.caseNumber = countArgument(text, 1); }},
         {"--at", "K", "The step that an exported still shows (default: the last)",
          [&](Value text) { request.step = countArgument(text); }}},
        [&] {
            if (request.output.empty() && request.step) throw Failure("--at is for --export");
            return request.output.empty() ? runWindow(request) : exportWithNoDisplay(request);
        }};
    request.options.addTo(program.arguments);
    return runCommandLine(program, {}, argc, argv);
}
