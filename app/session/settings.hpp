#pragma once

#include <QByteArray>
#include <QSettings>
#include <QStringList>

#include "judge/level.hpp"

namespace mazestep {

/// What the window remembers. A value that is missing or damaged reads as its default.
class Settings {
public:
    Settings();

    QByteArray geometry() const { return store_.value("window/geometry").toByteArray(); }
    void setGeometry(const QByteArray& geometry) { store_.setValue("window/geometry", geometry); }

    /// "system", "light" or "dark".
    QString theme() const { return oneOf("window/theme", {"system", "light", "dark"}); }
    void setTheme(const QString& theme) { store_.setValue("window/theme", theme); }

    /// "system", "en" or "ko".
    QString language() const { return oneOf("window/language", {"system", "en", "ko"}); }
    void setLanguage(const QString& language) { store_.setValue("window/language", language); }

    /// Steps a second, as a power of two.
    int speed() const;
    void setSpeed(int speed) { store_.setValue("playback/speed", speed); }

    /// The language of Explain's program, as --language spells it.
    QString codeLanguage() const { return store_.value("explain/language").toString(); }
    void setCodeLanguage(const QString& id) { store_.setValue("explain/language", id); }

    bool asksQuestions() const { return oneOf("explain/questions", {"on", "off"}) == "on"; }
    void setAsksQuestions(bool asks) { store_.setValue("explain/questions", asks ? "on" : "off"); }

    /// The level of a new puzzle in Try.
    Level puzzleLevel() const {
        return levelNamed(store_.value("try/level").toString().toStdString()).value_or(Level::Easy);
    }
    void setPuzzleLevel(Level level) { store_.setValue("try/level", QString::fromUtf8(nameOf(level))); }

    /// The source file or the command that Judge runs.
    QString command() const;
    void setCommand(const QString& command);

    /// The folder of the last export. It is empty if there has been none.
    QString exportFolder() const { return store_.value("export/folder").toString(); }
    void setExportFolder(const QString& folder) { store_.setValue("export/folder", folder); }

    /// The newest comes first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles() { store_.remove("files/recent"); }

private:
    /// The first choice is the default.
    QString oneOf(const char* key, const QStringList& choices) const;

    QSettings store_;
};

}  // namespace mazestep
