// Changing a regular file so that a failure loses nothing. A failure is a std::system_error.
#pragma once

#include <filesystem>
#include <string_view>

#include "platform/native_file.hpp"

namespace mazestep {

/// Fails as replaceFile() would for a bad name or for lack of rights, but changes nothing.
void checkReplaceable(const std::filesystem::path& target);

/// Writes a new file beside the target and renames it. Where the folder forbids that, writes in place.
void replaceFile(const std::filesystem::path& target, std::string_view bytes);

/// Adds all of the bytes to the end of a regular file, or none.
void appendWhole(NativeFile& file, std::string_view bytes);

}  // namespace mazestep
