#pragma once

#include <bit>
#include <cstdint>

namespace mazestep {

/// A 128-bit hash of a list of words. The searches know a set of balls by it.
struct Fingerprint {
    std::uint64_t first = 0x243F6A8885A308D3;
    std::uint64_t second = 0x13198A2E03707344;

    /// Each step is a bijection, and the halves use different multipliers and shifts.
    constexpr void add(std::uint64_t word) {
        first = stir(stir(first ^ word, 0x9E3779B97F4A7C15, 32), 0xD1342543DE82EF95, 29);
        second = stir(stir(second + std::rotl(word, 27), 0xA0761D6478BD642F, 31), 0xE7037ED1A0B428DB, 33);
    }
    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;

private:
    static constexpr std::uint64_t stir(std::uint64_t value, std::uint64_t odd, int shift) {
        value *= odd;
        return value ^ (value >> shift);
    }
};

}  // namespace mazestep
