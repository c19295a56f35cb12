#include "harness/files.hpp"

#include <QDir>
#include <QFile>

namespace mazestep {
namespace {

QString executableIn(const QString& folder, const QString& name) {
    // Under Wine the build's paths lack a drive until they are made absolute.
    const QString path = QDir(QFileInfo(folder).absoluteFilePath()).filePath(name);
    return QFileInfo::exists(path + ".exe") ? path + ".exe" : path;
}

}  // namespace

QString sourcePath(const QString& relative) {
    return QDir(QFileInfo(SOURCE_DIR).absoluteFilePath()).filePath(relative);
}

QString programPath(const QString& name) {
    return executableIn(PROGRAM_DIR, name);
}

QString solutionPath(const QString& name) {
    return executableIn(SOLUTION_DIR, name);
}

QStringList dataFiles(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& entry : QDir(sourcePath("tests/data/" + folder)).entryInfoList({"*.in"}))
        paths << entry.filePath();
    if (paths.isEmpty()) qFatal("tests/data/%s is empty", qPrintable(folder));
    return paths;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(filePath(name)).path());
    QFile file(filePath(name));
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(name));
    return file.fileName();
}

QStringList Scratch::names() const {
    return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

}  // namespace mazestep
