#include "platform/input_file.hpp"

#include <new>
#include <vector>

#include "mazestep/input.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/native_file.hpp"
#include "platform/paths.hpp"

namespace mazestep {
namespace {

[[noreturn]] void failTooLarge(const std::string& path) {
    throw InputTooLarge(Phrase::tr("%1 is over the size limit of 1 GiB").with(displayName(path)));
}

std::string readStream(NativeFile& file, std::size_t expected, const std::string& path,
                       const std::stop_token& stop) {
    std::vector<char> chunk(std::size_t{1} << 18);
    std::string bytes;
    bool fits = true;
    // Out of memory, it reads on without keeping, to tell an endless stream from one that is only large.
    for (std::size_t total = 0; const std::size_t count = file.read(chunk, stop);) {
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
    try {
        NativeFile file = path == "-" ? NativeFile(StandardStream::Input)
                                      : NativeFile(toPath(path), NativeFile::Mode::Read);
        stamp_ = file.stamp();
        if (stamp_.type == FileStamp::Type::Folder)
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        if (stamp_.size > maxFileBytes) failTooLarge(path);

        const auto size = static_cast<std::size_t>(stamp_.size);
        if (access == Access::Map && size > 0 && file.position() == 0) mapped_ = file.map(size);
        if (mapped_.empty()) copy_ = readStream(file, size, path, stop);
    } catch (const std::system_error& error) {
        throw Failure(Phrase::tr("cannot read %1: %2").with(displayName(path), causeOf(error)));
    }
}

InputFile::~InputFile() {
    if (!mapped_.empty()) NativeFile::unmap(mapped_);
}

void InputFile::release(std::size_t count) const {
    if (!mapped_.empty()) NativeFile::release(mapped_.substr(0, count));
}

std::string displayName(const std::string& path) {
    return path == "-" ? "<stdin>" : printable(path);
}

}  // namespace mazestep
