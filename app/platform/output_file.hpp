// Writing the user's files. Everything here throws Failure, and takes "-" for standard output.
#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>

#include "platform/native_file.hpp"

namespace mazestep {

/// An output that is checked before the work starts, and then written piece by piece.
class OutputStream {
public:
    /// Refuses a path that cannot be written, but changes nothing yet. A FIFO's reader has ten seconds to
    /// come. A stop ends any wait for that reader, and nothing else.
    explicit OutputStream(std::string path, std::stop_token stop = {});

    /// The first piece replaces a regular file, whole or not at all. Later pieces are appended at once.
    void write(std::string_view bytes);
    /// Call this after the last piece. If there was none, it leaves an empty file.
    void finish();

private:
    void open();

    std::string path_;
    std::stop_token stop_;
    /// The regular file that the first piece replaces. Empty for a FIFO, a device or a standard stream.
    std::filesystem::path target_;
    bool isReplaced_ = false;
    NativeFile file_;
};

/// Writes all of it or leaves an existing file as it was. A FIFO or a device is written in place, and so is
/// a file in a folder that takes no new files.
void writeFile(const std::string& path, std::string_view bytes, const std::stop_token& stop = {});

/// Adds to the end of a file, which is created if it is missing, and returns once the bytes are on the disk.
/// After a failure the file is as it was. After a kill its last addition may be incomplete.
void appendToFile(const std::string& path, std::string_view bytes);

/// Whether writing `output` would change the regular file `input`. "-" is the standard stream of each.
bool isSameFile(const std::string& input, const std::string& output);

/// Throws Failure if isSameFile().
void refuseToOverwrite(const std::string& input, const std::string& output);

}  // namespace mazestep
