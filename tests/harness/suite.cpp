#include "harness/suite.hpp"

#include <QFile>
#include <QSettings>
#include <QStandardPaths>
#include <iostream>
#include <map>

#include "harness/files.hpp"

namespace mazestep {
namespace {

auto& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

/// The platform layer obeys these variables on every system.
void moveUserFoldersTo(const QString& home) {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"})
        qputenv(name, QFile::encodeName(home));
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home);
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    // There Qt ignores the variables.
    QStandardPaths::setTestModeEnabled(true);
#endif
    // The desktop's dark mode must not change what a test sees.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

}  // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(name, std::move(make)).second;
}

int runSuite(int argc, char** argv) {
    const Scratch home;
    if (!home.isValid()) qFatal("cannot make a temporary folder");
    moveUserFoldersTo(home.path());
    if (argc > 1 && suites().contains(argv[1]))
        return QTest::qExec(suites()[argv[1]]().get(), argc - 1, argv + 1);
    std::cerr << "Name a suite:\n";
    for (const auto& suite : suites()) std::cerr << "  " << suite.first << '\n';
    return 2;
}

}  // namespace mazestep
