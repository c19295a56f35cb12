// What folders.cpp needs from each system.
#pragma once

#include <cstdint>
#include <filesystem>

namespace mazestep {

enum class UserFolder : std::uint8_t { Settings, Data, Cache };

/// Where programs usually keep this kind of file. Empty if the user has no home.
std::filesystem::path usualFolder(UserFolder kind);

/// Makes a new folder in the system's temporary folder. Throws std::system_error.
std::filesystem::path makeTemporaryFolder();

}  // namespace mazestep
