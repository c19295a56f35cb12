#include "session/document/file_watch.hpp"

#include <sys/stat.h>

#include <QFileInfo>
#include <utility>

#include "render/text.hpp"

namespace mazestep {

FileWatch::Stamp FileWatch::stampOf(const QString& path) {
    struct stat status{};
    if (stat(nativePath(path).c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec,
            status.st_mtim.tv_nsec};
}

FileWatch::FileWatch() {
    settle_.setSingleShot(true);
    settle_.setInterval(200);
    connect(&settle_, &QTimer::timeout, this, &FileWatch::compare);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    // The folder too, since an editor's atomic save replaces the file that was watched.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!settle_.isActive()) settle_.start();
    });
}

void FileWatch::watch(const QString& path, const Stamp& known) {
    for (const QString& old : watcher_.files() + watcher_.directories()) watcher_.removePath(old);
    path_ = path;
    known_ = known;
    if (path.isEmpty()) return;
    watcher_.addPath(QFileInfo(path).absolutePath());
    settle_.start();
}

void FileWatch::compare() {
    const Stamp stamp = stampOf(path_);
    if (stamp == Stamp{}) return;
    watcher_.removePath(path_);
    watcher_.addPath(path_);
    if (std::exchange(known_, stamp) != stamp) emit changed();
}

}  // namespace mazestep
