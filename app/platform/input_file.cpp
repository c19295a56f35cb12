#include "platform/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <new>
#include <vector>

#include "mazestep/input.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/descriptor.hpp"

namespace mazestep {
namespace {

[[noreturn]] void failToRead(const std::string& path, int error) {
    throw Failure(Phrase::tr("cannot read %1: %2").with(displayName(path), std::strerror(error)));
}

[[noreturn]] void failTooLarge(const std::string& path) {
    throw InputTooLarge(Phrase::tr("%1 is over the size limit of 1 GiB").with(displayName(path)));
}

/// Returns 0 at the end, or after a stop.
std::size_t readSome(int descriptor, std::vector<char>& chunk, const std::string& path,
                     const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        pollfd ready{descriptor, POLLIN, 0};
        if (poll(&ready, 1, 50) <= 0) continue;
        const ssize_t count = read(descriptor, chunk.data(), chunk.size());
        if (count >= 0) return static_cast<std::size_t>(count);
        if (errno != EINTR && errno != EAGAIN) failToRead(path, errno);
    }
    return 0;
}

std::string readStream(int descriptor, std::size_t expected, const std::string& path,
                       const std::stop_token& stop) {
    std::vector<char> chunk(std::size_t{1} << 18);
    std::string bytes;
    bool fits = true;
    // Out of memory, it reads on without keeping, to tell an endless stream from one that is only large.
    for (std::size_t total = 0; const std::size_t count = readSome(descriptor, chunk, path, stop);) {
        total += count;
        if (total > maxFileBytes) failTooLarge(path);
        if (!fits) continue;
        try {
            if (bytes.capacity() < expected) bytes.reserve(expected);
            bytes.append(chunk.data(), count);
        } catch (const std::bad_alloc&) {
            fits = false;
            std::string().swap(bytes);
        }
        if (total > 2 && total - count < chunk.size() && looksBinary(bytes)) break;
    }
    if (!fits) throw Failure(Phrase::tr("out of memory while reading %1").with(displayName(path)));
    return bytes;
}

}  // namespace

InputFile::InputFile(const std::string& path, Access access, const std::stop_token& stop) {
    // Without O_NONBLOCK, opening a FIFO that has no writer could not be cancelled.
    const Descriptor file(path == "-" ? dup(STDIN_FILENO)
                                      : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file.isOpen() || fstat(file.number(), &status) != 0) failToRead(path, errno);
    if (S_ISDIR(status.st_mode)) failToRead(path, EISDIR);
    const std::size_t size = S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0;
    if (size > maxFileBytes) failTooLarge(path);

    if (access == Access::Map && size > 0 && lseek(file.number(), 0, SEEK_CUR) == 0) {
        const void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.number(), 0);
        isMapped_ = start != MAP_FAILED;
        if (isMapped_) mapped_ = {static_cast<const char*>(start), size};
    }
    if (!isMapped_) copy_ = readStream(file.number(), size, path, stop);
}

InputFile::~InputFile() {
    if (isMapped_) munmap(const_cast<char*>(mapped_.data()), mapped_.size());
}

std::string displayName(const std::string& path) {
    return path == "-" ? "<stdin>" : printable(path);
}

}  // namespace mazestep
