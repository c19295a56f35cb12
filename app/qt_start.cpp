#include "qt_start.hpp"

#include <QApplication>
#include <array>
#include <cstdlib>
#include <string>

#include "cli/options/command_line.hpp"
#include "cli/options/console.hpp"
#include "platform/failure.hpp"
#include "window/application.hpp"

namespace mazestep {
namespace {

template <typename Program>
std::unique_ptr<QGuiApplication> makeApplication() {
    // Qt keeps pointers to these.
    static std::string name = "mazestep";
    static int count = 1;
    static std::array<char*, 2> arguments{name.data(), nullptr};
    return std::make_unique<Program>(count, arguments.data());
}

/// Qt would abort, and advise reinstalling the program.
[[maybe_unused]] void reportStartUp(QtMsgType type, const QMessageLogContext& /*context*/,
                                    const QString& text) {
    if (type != QtFatalMsg) return printNote(text.toStdString());
    printNote("mazestep: cannot open the display; --export and mazestep-cli need none");
    std::_Exit(codeOf(ExitCode::Error));
}

}  // namespace

std::unique_ptr<QGuiApplication> startQtWithNoDisplay() {
#ifdef Q_OS_WIN
    // The offscreen platform finds no font on Windows, whose own platform needs no display.
    qunsetenv("QT_QPA_PLATFORM");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // A desktop's theme plugin may want the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would warn, for one, that a server has no runtime folder.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    return makeApplication<QGuiApplication>();
}

std::unique_ptr<QGuiApplication> startQtOnTheDesktop() {
    QApplication::setApplicationName("mazestep");
    QApplication::setDesktopFileName("org.mazestep.mazestep");
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return makeApplication<Application>();
#else
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Failure("there is no display for the window; --export and mazestep-cli need none");
    const QtMessageHandler usual = qInstallMessageHandler(reportStartUp);
    std::unique_ptr<QGuiApplication> application = makeApplication<Application>();
    qInstallMessageHandler(usual);
    return application;
#endif
}

}  // namespace mazestep
