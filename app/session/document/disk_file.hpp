// What a save would replace.
#pragma once

#include <optional>
#include <string>

#include "session/document/file_version.hpp"

namespace mazestep {

struct DiskFile {
    FileVersion version;
    /// Whether it holds mazes in a format that we read but do not write.
    bool isOnlyRead = false;
};

/// Reads the file now, so call it from a job. The result is empty unless there is a regular file.
/// A file of the version `writable` is known to be in the judge's format, and is not parsed.
std::optional<DiskFile> examineFile(const std::string& path, const std::optional<FileVersion>& writable);

}  // namespace mazestep
