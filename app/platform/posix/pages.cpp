#include "platform/pages.hpp"

#include <sys/mman.h>

namespace mazestep {

void* allocatePages(std::size_t bytes) {
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
    return start;
}

void freePages(void* start, std::size_t bytes) {
    munmap(start, bytes);
}

}  // namespace mazestep
