#pragma once

#include <QDir>
#include <QFileInfo>
#include <QWidget>

#include "session/document/file_watch.hpp"
#include "session/session.hpp"
#include "session/settings.hpp"
#include "window/notices.hpp"

namespace mazestep {

/// What opening, saving and exporting work with.
struct FlowContext {
    QWidget* window;
    Session& session;
    Settings& settings;
    Notices& notices;
    FileWatch& watch;

    /// Where file dialogs start.
    QString folder() const {
        const QString& path = session.document().origin().path;
        return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).absolutePath();
    }
    /// A path beside the open file, with this ending in place of its own.
    QString suggestion(const QString& ending) const { return QDir(folder()).filePath(nameWith(ending)); }
    /// Like suggestion(), but in the folder of the last export if that is still there.
    QString exportSuggestion(const QString& ending) const {
        const QString last = settings.exportFolder();
        return QDir(!last.isEmpty() && QFileInfo(last).isDir() ? last : folder()).filePath(nameWith(ending));
    }
    void rememberExport(const QString& path) const {
        settings.setExportFolder(QFileInfo(path).absolutePath());
    }

    QString nameWith(const QString& ending) const {
        const QString& path = session.document().origin().path;
        return (path.isEmpty() ? "maze" : QFileInfo(path).completeBaseName()) + ending;
    }
};

}  // namespace mazestep
