// The program as the user gives it: the path of a source file, or a command line.
#pragma once

#include <QString>

#include "runner/program.hpp"

namespace mazestep {

/// Whether a recipe would compile a file of this name.
bool isSourceName(const QString& path);

/// The sources directly in the folder. There are none if the path names no folder that can be read.
std::vector<std::string> classAt(const QString& path);

/// The source file that the text names, with or without quotes. It is empty if the text is a command.
QString sourceNamedBy(const QString& text);

/// The source, or else the command's words with ~/ for the home folder. Throws Failure.
ProgramRequest programNamedBy(const QString& text);

}  // namespace mazestep
