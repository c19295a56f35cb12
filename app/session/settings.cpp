#include "session/settings.hpp"

#include <QDir>

#include "session/playback.hpp"

namespace mazestep {

Settings::Settings() : store_(QSettings::IniFormat, QSettings::UserScope, "mazestep", "mazestep") {}

int Settings::speed() const {
    bool isNumber = false;
    const int speed = store_.value("playback/speed").toInt(&isNumber);
    return isNumber && speed >= Playback::slowest && speed <= Playback::fastest ? speed
                                                                                : Playback::usualSpeed;
}

QStringList Settings::recentFiles() const {
    constexpr int mostRecentFiles = 8;
    QStringList paths = store_.value("files/recent").toStringList();
    paths.removeIf([](const QString& path) { return !QDir::isAbsolutePath(path); });
    return paths.mid(0, mostRecentFiles);
}

void Settings::addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    store_.setValue("files/recent", paths);
}

QString Settings::oneOf(const char* key, const QStringList& choices) const {
    const QString value = store_.value(key).toString();
    return choices.contains(value) ? value : choices.front();
}

}  // namespace mazestep
