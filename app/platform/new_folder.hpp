#pragma once

#include <map>
#include <string>

namespace mazestep {

/// The bytes of each file, by its path within the folder, with forward slashes.
using FolderFiles = std::map<std::string, std::string>;

/// Writes the folder whole or not at all. One that exists must be empty, or hold just these files already.
/// Throws Failure.
void writeNewFolder(const std::string& path, const FolderFiles& files);

}  // namespace mazestep
