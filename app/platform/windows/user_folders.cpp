#include "platform/user_folders.hpp"

#include <random>
#include <string>

#include "platform/windows/calls.hpp"

namespace mazestep {

std::filesystem::path usualFolder(UserFolder kind) {
    return environmentVariable(kind == UserFolder::Settings ? L"APPDATA" : L"LOCALAPPDATA");
}

std::filesystem::path makeTemporaryFolder() {
    // Each user has a temporary folder of their own, so what is made there is private.
    const std::filesystem::path parent = absolute(std::filesystem::temp_directory_path());
    while (true) {
        std::filesystem::path folder = parent / ("mazestep-" + std::to_string(std::random_device()()));
        if (create_directory(folder)) return folder;
    }
}

}  // namespace mazestep
