#include "tilt/budget.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace mazestep {
namespace {

// malloc keeps freed blocks, which would let the process outgrow the limit; mapped ones go back at once.
constexpr std::size_t mappedFrom = std::size_t{128} << 10;

void* mapZeros(std::size_t bytes) {
    void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);  // the tables are read at random, and must be quick to free
#endif
    return block;
}

}  // namespace

Budget::Budget(const TiltLimits& limits, std::stop_token stop)
    : seconds_(limits.time ? limits.time->count() : std::numeric_limits<double>::infinity()),
      bytes_(limits.memoryBytes),
      stop_(std::move(stop)) {}

void Budget::check() const {
    if (stop_.stop_requested()) throw Interrupted(Interruption::Stop);
    if (secondsLeft() <= 0) throw Interrupted(Interruption::Time);
}

double Budget::secondsUsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

std::size_t Budget::bytesLeft() const {
    return bytes_ - std::min(bytes_, bytesUsed_.load());
}

void* Budget::do_allocate(std::size_t bytes, std::size_t /*alignment*/) {
    void* block = nullptr;
    if (bytesUsed_.fetch_add(bytes) + bytes <= bytes_)
        block = bytes >= mappedFrom ? mapZeros(bytes) : std::calloc(std::max<std::size_t>(bytes, 1), 1);
    if (block != nullptr) return block;
    bytesUsed_ -= bytes;
    throw Interrupted(Interruption::Memory);
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) {
    if (bytes >= mappedFrom)
        munmap(block, bytes);
    else
        std::free(block);
    bytesUsed_ -= bytes;
}

}  // namespace mazestep
