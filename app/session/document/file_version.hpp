#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace mazestep {

/// Tells one content of a file from another. A time stamp cannot: programs keep it, and clocks are coarse.
struct FileVersion {
    std::uint64_t size = 0;
    /// Another build may hash in another way. The worst result of that is a needless question.
    std::uint64_t digest = 0;

    static FileVersion of(std::string_view bytes) {
        return {.size = bytes.size(), .digest = std::hash<std::string_view>()(bytes)};
    }
    friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

}  // namespace mazestep
