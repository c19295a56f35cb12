#include "session/document/file_watch.hpp"

#include <utility>

#include "render/text.hpp"

namespace mazestep {

FileWatch::FileWatch() {
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &FileWatch::poll);
}

void FileWatch::watch(const QString& path, const FileStamp& known) {
    path_ = nativePath(path);
    known_ = lastPolled_ = known;
    if (path.isEmpty())
        timer_.stop();
    else
        timer_.start();
}

void FileWatch::poll() {
    const FileStamp stamp = stampOf(path_);
    const bool isSettled = std::exchange(lastPolled_, stamp) == stamp;
    if (isSettled && std::exchange(known_, stamp) != stamp) emit changed();
}

}  // namespace mazestep
