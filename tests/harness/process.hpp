#pragma once

#include <QStringList>

namespace mazestep {

struct Finished {
    int code = -1;  ///< -1 if it did not exit by itself
    QString output;
    QString errors;
};

/// Runs with no display, in English.
Finished runProcess(const QString& program, const QStringList& arguments, const QByteArray& input = {});

Finished runCli(const QStringList& arguments, const QByteArray& input = {});

/// The script finds both programs on its PATH, and the arguments as $1 and so on.
/// A test that calls this starts with NEEDS_POSIX.
Finished runShell(const QString& script, const QStringList& arguments = {});

}  // namespace mazestep
