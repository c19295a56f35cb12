// Small aids for calling POSIX.
#pragma once

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "platform/native_file.hpp"

namespace mazestep {

/// Repeats a call that a signal cut short.
auto uninterrupted(const auto& call) {
    auto result = call();
    while (result < 0 && errno == EINTR) result = call();
    return result;
}

/// Throws errno as a std::system_error if the result is negative.
auto checked(auto result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

inline int descriptorOf(const NativeFile& file) {
    return static_cast<int>(file.handle());
}

struct Pipe {
    NativeFile reader;
    NativeFile writer;
};

Pipe makePipe();
void makeNonBlocking(const NativeFile& file);
/// Takes over a new descriptor, and keeps child processes from inheriting it.
NativeFile adoptPrivately(int descriptor);

/// The strings in the form that exec takes.
std::vector<char*> pointersTo(std::vector<std::string>& strings);
/// Our environment as "NAME=value" strings, with these variables added or replaced.
std::vector<std::string> environmentWith(const std::vector<std::pair<std::string, std::string>>& additions);

}  // namespace mazestep
