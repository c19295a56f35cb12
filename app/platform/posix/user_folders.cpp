#include "platform/user_folders.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

namespace mazestep {

std::filesystem::path usualFolder(UserFolder kind) {
    const char* variable = std::getenv("HOME");
    if (variable == nullptr || *variable == '\0') return {};
    const std::filesystem::path home = variable;
    if (kind == UserFolder::Settings) return home / ".config";
#ifdef __APPLE__
    return home / (kind == UserFolder::Data ? "Library/Application Support" : "Library/Caches");
#else
    return home / (kind == UserFolder::Data ? ".local/share" : ".cache");
#endif
}

std::filesystem::path makeTemporaryFolder() {
    std::string pattern = absolute(std::filesystem::temp_directory_path() / "mazestep-XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category());
    return pattern;
}

}  // namespace mazestep
