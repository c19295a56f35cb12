#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace mazestep {

/// SplitMix64. The standard distributions differ between platforms, and a seed must not.
/// For the same reason, never draw twice in one expression.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
        state_ = next() + stream;
        state_ = next();
    }

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }
    std::uint64_t below(std::uint64_t end) { return next() % end; }
    /// Both ends included.
    int between(int least, int most) {
        return least + static_cast<int>(below(static_cast<unsigned>(most - least) + 1ULL));
    }
    bool percent(int chance) { return between(0, 99) < chance; }
    template <typename Items>
    auto pick(const Items& items) {
        return items[below(std::size(items))];
    }

private:
    std::uint64_t state_;
};

}  // namespace mazestep
