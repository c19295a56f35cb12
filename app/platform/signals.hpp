#pragma once

namespace mazestep {

/// Makes a closed pipe or a file size limit a failed write, and a mapped file that shrinks a message.
void installSignalHandlers();

/// While one exists, Ctrl+C, SIGTERM and SIGHUP wait, so that child processes can be ended first.
class DeferredInterrupts {
public:
    DeferredInterrupts();
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    /// Ends the process if one came.
    ~DeferredInterrupts();

    static bool isPending();
};

}  // namespace mazestep
