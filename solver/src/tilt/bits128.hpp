#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace mazestep {

/// A set of 128 bits. Unlike std::bitset it can be left unset, and its shifts are a few instructions.
struct Bits128 {
    std::uint64_t low;
    std::uint64_t high;

    constexpr bool empty() const { return (low | high) == 0; }
    constexpr std::size_t lowestBit() const {
        return static_cast<std::size_t>(low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high));
    }

    friend constexpr bool operator==(Bits128, Bits128) = default;
    constexpr Bits128 operator~() const { return {~low, ~high}; }
    constexpr Bits128 operator&(Bits128 other) const { return {low & other.low, high & other.high}; }
    constexpr Bits128 operator|(Bits128 other) const { return {low | other.low, high | other.high}; }
    constexpr Bits128& operator&=(Bits128 other) { return *this = *this & other; }
    constexpr Bits128& operator|=(Bits128 other) { return *this = *this | other; }

    /// Both shifts take a count below 128.
    constexpr Bits128 operator<<(std::size_t count) const {
        if (count >= 64) return {0, low << (count - 64)};
        return {low << count, (high << count) | (low >> 1 >> (63 - count))};
    }
    constexpr Bits128 operator>>(std::size_t count) const {
        if (count >= 64) return {high >> (count - 64), 0};
        return {(low >> count) | (high << 1 << (63 - count)), high >> count};
    }
};

}  // namespace mazestep
