#include "platform/pages.hpp"

#include <memory_resource>
#include <new>

namespace mazestep {
namespace {

class PageResource final : public std::pmr::memory_resource {
    static constexpr std::size_t largeBytes = std::size_t{128} << 10;

    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        if (bytes < largeBytes) return std::pmr::new_delete_resource()->allocate(bytes, alignment);
        if (void* start = allocatePages(bytes)) return start;
        throw std::bad_alloc();
    }

    void do_deallocate(void* start, std::size_t bytes, std::size_t alignment) override {
        if (bytes < largeBytes)
            std::pmr::new_delete_resource()->deallocate(start, bytes, alignment);
        else
            freePages(start, bytes);
    }

    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace

void usePagesForLargeBlocks() {
    // It is never destroyed, since a search may still be running while the process exits.
    static auto* const resource = new PageResource;
    std::pmr::set_default_resource(resource);
}

}  // namespace mazestep
