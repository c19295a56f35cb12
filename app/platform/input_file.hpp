#pragma once

#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <string>
#include <string_view>

#include "platform/failure.hpp"
#include "platform/file_stamp.hpp"

namespace mazestep {

class InputTooLarge : public Failure {
public:
    using Failure::Failure;
};

/// The bytes of a file, or of standard input for "-". Of a binary stream only the start is read.
class InputFile {
public:
    /// Map is quicker, but the process gets SIGBUS if another cuts the file short meanwhile.
    enum class Access : std::uint8_t { Copy, Map };

    /// Throws Failure. After a stop the bytes are incomplete.
    InputFile(const std::string& path, Access access, const std::stop_token& stop = {});
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    std::string_view bytes() const { return mapped_.empty() ? std::string_view(copy_) : mapped_; }
    /// The file as it was just before it was read.
    const FileStamp& stamp() const { return stamp_; }

    /// Says that the first `count` bytes have been read, so that a mapped file need not hold them in memory.
    /// They stay valid.
    void release(std::size_t count) const;

private:
    FileStamp stamp_;
    std::string_view mapped_;
    std::string copy_;
};

/// How messages name the input: printable, and "<stdin>" for "-".
std::string displayName(const std::string& path);

}  // namespace mazestep
