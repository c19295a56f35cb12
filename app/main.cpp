#include <QApplication>
#include <QFile>
#include <array>

#include "export/export_command.hpp"
#include "platform/failure.hpp"
#include "render/language.hpp"
#include "window/main_window.hpp"

namespace mazestep {
namespace {

/// Qt gets no arguments, so that it takes none of ours for its own.
struct QtArguments {
    std::string name = "mazestep";
    int count = 1;
    std::array<char*, 2> values{name.data(), nullptr};
};

int exportWithNoDisplay(const ExportRequest& request) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");                     // a desktop's theme plugin may want the display
    qputenv("QT_LOGGING_RULES", "default.warning=false");  // such as that a server has no runtime folder
    QtArguments arguments;
    const QGuiApplication application(arguments.count, arguments.values.data());
    useLanguage("system");
    return runExport(request);
}

int runWindow(const ExportRequest& request) {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Failure("there is no display for the window; --export and mazestep-cli need none");
    QtArguments arguments;
    const QApplication application(arguments.count, arguments.values.data());
    QApplication::setApplicationName("mazestep");
    QApplication::setDesktopFileName("org.mazestep.mazestep");
    MainWindow window(request.options.limits);
    window.show();
    window.start(QFile::decodeName(request.input.c_str()), request.options.read, request.caseNumber - 1);
    return QApplication::exec();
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
