#pragma once

#include <QObject>
#include <QTimer>
#include <optional>
#include <string>

#include "platform/file_stamp.hpp"

namespace mazestep {

/// Tells when another program has changed or deleted a file, once the writing has settled.
/// It polls, because the system's notifications end when the file or any folder above it is replaced.
class FileWatch : public QObject {
    Q_OBJECT
public:
    FileWatch();

    /// `known` is the state that we have seen. An empty path watches nothing.
    void watch(const QString& path, const FileStamp& known);
    /// Has changed() sent again shortly, for a listener that cannot act on it yet.
    void repeatLater() { known_.reset(); }

signals:
    void changed();

private:
    void poll();

    std::string path_;
    std::optional<FileStamp> known_;
    FileStamp lastPolled_;
    QTimer timer_;
};

}  // namespace mazestep
