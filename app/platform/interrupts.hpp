// Ctrl+C and the other requests to end.
#pragma once

#include <stop_token>

namespace mazestep {

/// While one exists, Ctrl+C, Ctrl+\, SIGTERM and a closed terminal only stop its token, so that a command can
/// keep what it has. Another such request, a second or more later, ends the process at once.
class InterruptWatch {
public:
    InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

    std::stop_token token() const { return token_; }

private:
    std::stop_token token_;
};

/// If an InterruptWatch saw a request, ends the process in the way that the shell expects of it.
/// runCommandLine() calls this once the command has returned.
void endIfInterrupted();

}  // namespace mazestep
