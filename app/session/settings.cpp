#include "session/settings.hpp"

#include <QDir>

#include "platform/folders.hpp"
#include "render/text.hpp"
#include "session/playback.hpp"

namespace mazestep {
namespace {

const QLatin1String bytesPrefix("bytes:");

/// QSettings would garble a path that is not UTF-8, so such a path is stored as its bytes.
QString storedPath(const QString& path) {
    if (path.isValidUtf16()) return path;
    return bytesPrefix +
           QString::fromLatin1(QByteArray::fromStdString(nativePath(path)).toPercentEncoding("/"));
}

QString restoredPath(const QString& stored) {
    if (!stored.startsWith(bytesPrefix)) return stored;
    return pathText(QByteArray::fromPercentEncoding(stored.mid(bytesPrefix.size()).toLatin1()).toStdString());
}

}  // namespace

Settings::Settings() : store_(pathText(settingsFolder()) + "/mazestep.ini", QSettings::IniFormat) {}

int Settings::speed() const {
    bool isNumber = false;
    const int speed = store_.value("playback/speed").toInt(&isNumber);
    return isNumber && speed >= Playback::slowest && speed <= Playback::fastest ? speed
                                                                                : Playback::usualSpeed;
}

QString Settings::command() const {
    return restoredPath(store_.value("check/command").toString());
}

void Settings::setCommand(const QString& command) {
    store_.setValue("check/command", storedPath(command));
}

QStringList Settings::recentFiles() const {
    constexpr int mostRecentFiles = 8;
    QStringList paths = store_.value("files/recent").toStringList();
    for (QString& path : paths) path = restoredPath(path);
    paths.removeIf([](const QString& path) { return !QDir::isAbsolutePath(path); });
    return paths.mid(0, mostRecentFiles);
}

void Settings::addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    for (QString& each : paths) each = storedPath(each);
    store_.setValue("files/recent", paths);
}

QString Settings::oneOf(const char* key, const QStringList& choices) const {
    const QString value = store_.value(key).toString();
    return choices.contains(value) ? value : choices.front();
}

}  // namespace mazestep
