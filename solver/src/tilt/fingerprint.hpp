#pragma once

#include <bit>
#include <cstdint>
#include <span>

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
    /// Each step waits for the one before, so a long list goes through four chains at once.
    constexpr void add(std::span<const std::uint64_t> words) {
        if (words.size() >= 32) {
            Fingerprint a;
            Fingerprint b;
            Fingerprint c;
            for (; words.size() >= 4; words = words.subspan(4)) {
                add(words[0]);
                a.add(words[1]);
                b.add(words[2]);
                c.add(words[3]);
            }
            for (const std::uint64_t word : {a.first, a.second, b.first, b.second, c.first, c.second})
                add(word);
        }
        for (const std::uint64_t word : words) add(word);
    }
    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;

private:
    static constexpr std::uint64_t stir(std::uint64_t value, std::uint64_t odd, int shift) {
        value *= odd;
        return value ^ (value >> shift);
    }
};

}  // namespace mazestep
