#include <QApplication>

#include "harness/files.hpp"
#include "harness/suite.hpp"

int main(int argc, char** argv) {
    // The tests must not touch the user's own settings or drafts.
    const mazestep::Scratch home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QApplication application(argc, argv);
    return mazestep::runSuite(argc, argv);
}
