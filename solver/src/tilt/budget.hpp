#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory_resource>
#include <new>
#include <span>
#include <stop_token>
#include <type_traits>
#include <utility>

#include "mazestep/tilt.hpp"

namespace mazestep {

/// Unwinds a search when a limit strikes.
struct Interrupted : std::exception {
    explicit Interrupted(Interruption why) : cause(why) {}
    Interruption cause;
};

/// Runs a step that only speeds things up, so that the search can go on if the step runs out of memory.
template <typename Step>
bool fitsInMemory(const Step& step) {
    try {
        step();
        return true;
    } catch (const Interrupted& interrupted) {
        if (interrupted.cause != Interruption::Memory) throw;
        return false;
    }
}

/// The time and memory that one board may use. All that a search allocates in bulk comes from here.
class Budget final : public std::pmr::memory_resource {
public:
    Budget(const TiltLimits& limits, std::stop_token stop);

    /// Throws Interrupted if time is up or a stop was asked for.
    void check() const;
    double secondsUsed() const;
    /// Infinite if there is no limit.
    double secondsLeft() const { return seconds_ - secondsUsed(); }
    std::size_t bytesLeft() const;
    /// Zeroes a block. A large one takes a while, so this checks the budget as it goes.
    void clear(std::span<std::byte> block) const;

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::pmr::memory_resource* upstream_ = std::pmr::get_default_resource();
    double seconds_;
    std::size_t bytes_;
    std::atomic<std::size_t> bytesUsed_ = 0;
    std::stop_token stop_;
};

inline constexpr TiltLimits noLimits{.time = std::nullopt, .memoryBytes = ~std::size_t{0}};

/// Runs a step that has no limits. If the system has too little memory for it, that is std::bad_alloc.
template <typename Step>
auto withoutLimits(const Step& step) {
    Budget unlimited(noLimits, {});
    try {
        return step(unlimited);
    } catch (const Interrupted&) {
        throw std::bad_alloc();
    }
}

/// Checks the budget once in so much work, since reading the clock costs more than a step.
class Pacer {
public:
    explicit Pacer(const Budget& budget) : budget_(&budget) {}

    /// Returns whether it checked.
    bool spend(std::size_t work) {
        spent_ += work;
        if (spent_ < workBetweenChecks) return false;
        spent_ = 0;
        budget_->check();
        return true;
    }

private:
    static constexpr std::size_t workBetweenChecks = 1 << 14;
    const Budget* budget_;
    std::size_t spent_ = 0;
};

/// A fixed array of zeros. Unlike with a vector, making a large one never delays a stop.
template <typename T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    Buffer() = default;
    Buffer(std::size_t count, Budget& budget) : Buffer() {
        items_ = {static_cast<T*>(budget.allocate(count * sizeof(T))), count};
        budget_ = &budget;
        budget.clear(std::as_writable_bytes(items_));
    }
    Buffer(Buffer&& other) noexcept { swap(other); }
    Buffer& operator=(Buffer&& other) noexcept {
        Buffer(std::move(other)).swap(*this);
        return *this;
    }
    ~Buffer() {
        if (budget_ != nullptr) budget_->deallocate(items_.data(), items_.size_bytes());
    }

    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T* data() { return items_.data(); }
    const T* data() const { return items_.data(); }
    std::size_t size() const { return items_.size(); }
    std::span<const T> span() const { return items_; }

private:
    void swap(Buffer& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(budget_, other.budget_);
    }

    std::span<T> items_;
    Budget* budget_ = nullptr;
};

}  // namespace mazestep
