#pragma once

#include <QByteArray>
#include <QStringList>
#include <QTemporaryDir>

namespace mazestep {

QString sourcePath(const QString& relative);
QString programPath(const QString& name);
/// One of the programs in tests/solutions, such as "robot_right".
QString solutionPath(const QString& name);

/// The .in files of a folder of tests/data. There is at least one.
QStringList dataFiles(const QString& folder);

/// Empty if it cannot be read.
QByteArray contentsOf(const QString& path);

/// A folder that goes with this object.
class Scratch : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    /// Hidden ones too.
    QStringList names() const;
};

}  // namespace mazestep
