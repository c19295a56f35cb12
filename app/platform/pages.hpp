// Memory straight from the system.
#pragma once

#include <cstddef>

namespace mazestep {

/// From now on std::pmr's default resource takes large blocks straight from the system. The searches are much
/// faster on huge pages, and malloc would keep freed blocks past the memory limit.
void usePagesForLargeBlocks();

/// Null if the system refuses.
void* allocatePages(std::size_t bytes);
void freePages(void* start, std::size_t bytes);

}  // namespace mazestep
