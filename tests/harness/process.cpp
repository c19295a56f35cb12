#include "harness/process.hpp"

#include <QDir>
#include <QProcess>

#include "harness/files.hpp"

namespace mazestep {

Finished runProcess(const QString& program, const QStringList& arguments, const QByteArray& input) {
    constexpr int hangMilliseconds = 180'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("PATH", QDir::toNativeSeparators(programPath("")) + QDir::listSeparator() +
                                   environment.value("PATH"));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(hangMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Finished runCli(const QStringList& arguments, const QByteArray& input) {
    return runProcess(programPath("mazestep-cli"), arguments, input);
}

Finished runShell(const QString& script, const QStringList& arguments) {
    return runProcess("bash", QStringList{"-c", script, "script"} + arguments);
}

}  // namespace mazestep
