#pragma once

#include <memory>
#include <string>

#include "platform/native_file.hpp"

namespace mazestep {

/// A lock that the system releases when its process ends, however it ends. What the file holds is ignored, so
/// an empty file or one from another host blocks nothing.
class FileLock {
public:
    /// Null if another holds it, also another in this process, or if the file cannot be made.
    static std::unique_ptr<FileLock> tryToTake(const std::string& path);

    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    /// Removes the file.
    ~FileLock();

private:
    FileLock(std::string path, NativeFile file) : path_(std::move(path)), file_(std::move(file)) {}

    std::string path_;
    NativeFile file_;
};

}  // namespace mazestep
