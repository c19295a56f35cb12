#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <array>
#include <cstdint>

namespace mazestep {

/// Tells when another program has changed a file, once the writing has settled.
class FileWatch : public QObject {
    Q_OBJECT
public:
    /// All zero for anything but a regular file.
    using Stamp = std::array<std::int64_t, 4>;
    static Stamp stampOf(const QString& path);

    FileWatch();

    /// `known` is the version that we have. An empty path watches nothing.
    void watch(const QString& path, const Stamp& known);

signals:
    void changed();

private:
    void compare();

    QString path_;
    Stamp known_{};
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace mazestep
