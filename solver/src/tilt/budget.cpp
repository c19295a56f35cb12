#include "tilt/budget.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <new>

namespace mazestep {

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

void Budget::clear(std::span<std::byte> block) const {
    constexpr std::size_t bytesBetweenChecks = std::size_t{2} << 20;
    for (std::size_t at = 0; at < block.size(); at += bytesBetweenChecks) {
        if (at > 0) check();
        std::memset(block.data() + at, 0, std::min(block.size() - at, bytesBetweenChecks));
    }
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
    try {
        if (bytesUsed_.fetch_add(bytes) + bytes > bytes_) throw std::bad_alloc();
        return upstream_->allocate(bytes, alignment);
    } catch (const std::bad_alloc&) {
        bytesUsed_ -= bytes;
        throw Interrupted(Interruption::Memory);
    }
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    upstream_->deallocate(block, bytes, alignment);
    bytesUsed_ -= bytes;
}

}  // namespace mazestep
