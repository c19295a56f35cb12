// What interrupts.cpp needs from each system.
#pragma once

namespace mazestep {

/// From now on, a request to end calls `handler` on a thread of its own. If that returns false, the request
/// ends the process as it would have. Call this once.
void catchInterrupts(bool (*handler)());

/// Ends the process as the last request would have.
[[noreturn]] void dieOfInterrupt();

}  // namespace mazestep
