#include "platform/output_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <random>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/descriptor.hpp"
#include "platform/failure.hpp"

namespace mazestep {
namespace {

namespace fs = std::filesystem;

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            pollfd ready{descriptor, POLLOUT, 0};
            poll(&ready, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/// /dev/stdout and its like stand for an open file, whose name must not be replaced.
bool namesOpenFile(const fs::path& path) {
    return path.native().starts_with("/proc/") || path.native().starts_with("/dev/fd/");
}

/// Follows symbolic links, even to a file that does not exist yet, so that the links survive.
fs::path targetOf(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && !namesOpenFile(path) && fs::is_symlink(path, error); ++links)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

bool replaceFile(const fs::path& target, const struct stat* old, std::string_view bytes) {
    if (old != nullptr && access(target.c_str(), W_OK) != 0) return false;
    const fs::path draft =
        target.parent_path() / (".mazestep-" + std::to_string(std::random_device()()) + ".tmp");
    Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.isOpen()) return false;
    if (old != nullptr) fchmod(file.number(), old->st_mode & 0777);  // some file systems have no modes
    if (writeAll(file.number(), bytes) && fsync(file.number()) == 0 && file.close() &&
        rename(draft.c_str(), target.c_str()) == 0)
        return true;
    const int error = errno;
    unlink(draft.c_str());
    errno = error;
    return false;
}

bool tryToWrite(const std::string& path, std::string_view bytes) {
    if (path == "-" || path == "/dev/stdout") return writeAll(STDOUT_FILENO, bytes);
    if (path == "/dev/stderr") return writeAll(STDERR_FILENO, bytes);
    const fs::path target = targetOf(path);
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) return false;
    if (!exists || (S_ISREG(old.st_mode) && !namesOpenFile(target)))
        return replaceFile(target, exists ? &old : nullptr, bytes);
    Descriptor file(open(target.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    return file.isOpen() && writeAll(file.number(), bytes) && file.close();
}

}  // namespace

void writeFile(const std::string& path, std::string_view bytes) {
    if (tryToWrite(path, bytes)) return;
    const char* cause = std::strerror(errno);
    throw Failure(Phrase::tr("cannot write %1: %2").with(path == "-" ? "<stdout>" : printable(path), cause));
}

void refuseToOverwrite(const std::string& input, const std::string& output) {
    std::error_code error;
    if (input != "-" && fs::is_regular_file(input, error) && fs::equivalent(input, output, error))
        throw Failure(Phrase::tr("%1 is the maze file itself; choose another name").with(printable(output)));
}

}  // namespace mazestep
