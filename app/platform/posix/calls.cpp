#include "platform/posix/calls.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#ifndef __linux__
extern char** environ;
#endif

namespace mazestep {

Pipe makePipe() {
    std::array<int, 2> ends{};
#ifdef __linux__
    checked(pipe2(ends.data(), O_CLOEXEC));
#else
    checked(pipe(ends.data()));
#endif
    return {.reader = adoptPrivately(ends[0]), .writer = adoptPrivately(ends[1])};
}

void makeNonBlocking(const NativeFile& file) {
    fcntl(descriptorOf(file), F_SETFL, O_NONBLOCK);
}

NativeFile adoptPrivately(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return NativeFile::adopt(descriptor);
}

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& string : strings) pointers.push_back(string.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environmentWith(const std::vector<std::pair<std::string, std::string>>& additions) {
    std::vector<std::string> environment;
    for (char** variable = environ; *variable != nullptr; ++variable) environment.emplace_back(*variable);
    for (const auto& [name, value] : additions) {
        const std::string start = name + "=";
        std::erase_if(environment, [&start](const std::string& old) { return old.starts_with(start); });
        environment.push_back(start + value);
    }
    return environment;
}

}  // namespace mazestep
