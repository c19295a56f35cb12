#pragma once

#include <QObject>
#include <QString>

namespace mazestep {

/// What the program has to tell the user, whichever widgets show it.
class Notices : public QObject {
    Q_OBJECT
signals:
    /// Stays until it is dismissed. `excerpt` is shown in a fixed-width font.
    void error(const QString& text, const QString& excerpt = {});
    void note(const QString& text);
    /// Passes by in the status bar.
    void done(const QString& text);
    void cleared();
};

}  // namespace mazestep
