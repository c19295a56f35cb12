// What the system tells a keeper about the processes below it. POSIX has no call for any of this.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace mazestep {

struct DescendantsSample {
    double processorSeconds = 0;
    std::uint64_t memoryBytes = 0;
    /// The largest stack of any of them.
    std::uint64_t stackBytes = 0;
};

/// Makes a descendant whose parent has ended our own child. Only Linux can.
void adoptOrphans();

std::vector<pid_t> childrenOf(pid_t parent);

/// What all our living descendants use now. It is zero on systems other than Linux and macOS.
DescendantsSample sampleDescendants();

}  // namespace mazestep
