// What the system says about a file, without reading it.
#pragma once

#include <cstdint>
#include <string>

namespace mazestep {

/// Two equal stamps mean that the file has not been replaced or written between them.
struct FileStamp {
    enum class Type : std::uint8_t { Missing, Regular, Folder, Other };
    Type type = Type::Missing;
    std::uint64_t size = 0;
    std::int64_t modifiedNanoseconds = 0;
    /// These two identify the file, whatever name leads to it.
    std::uint64_t device = 0;
    std::uint64_t index = 0;

    bool exists() const { return type != Type::Missing; }
    bool isRegular() const { return type == Type::Regular; }
    bool isSameRegularFile(const FileStamp& other) const {
        return isRegular() && other.isRegular() && device == other.device && index == other.index;
    }
    bool operator==(const FileStamp&) const = default;
};

/// Follows links. A file that cannot be reached counts as missing.
FileStamp stampOf(const std::string& path);

}  // namespace mazestep
