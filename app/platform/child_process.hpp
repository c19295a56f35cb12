#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "platform/descriptor.hpp"

namespace mazestep {

/// A program started with no shell, with pipes for its three streams.
/// It ends with this object at the latest, and so does all that it started.
class ChildProcess {
public:
    /// Throws Failure, saying why, if it cannot start.
    explicit ChildProcess(const std::vector<std::string>& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() { finish(); }

    bool hasExited() const;
    /// Kills what still runs, and returns the program's wait status.
    int finish();

    /// Our ends, which never block.
    Descriptor input;
    Descriptor output;
    Descriptor errors;

private:
    pid_t id_ = 0;
    int status_ = 0;
    std::vector<pid_t> olderChildren_;
};

}  // namespace mazestep
