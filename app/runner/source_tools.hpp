#pragma once

#include <vector>

#include "runner/inspector.hpp"

namespace mazestep {

/// Returns what can be learnt of a program with these files, of which the first is its main one. A command
/// may have none.
SourceTools toolsFor(std::vector<OwnFile> files, std::string_view compilerLog, SanitizedRunner runSanitized);

/// Whether the files could read standard input in a way that leaves no sign.
bool mayReadUnseen(const std::vector<OwnFile>& files);

}  // namespace mazestep
