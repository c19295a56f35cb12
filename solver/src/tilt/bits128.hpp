// A set of 128 bits, with the bitwise operators.
#pragma once

#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>

namespace mazestep {

// The compiler's own type is faster, where it has one.
#ifdef __SIZEOF_INT128__
__extension__ using Bits128 = unsigned __int128;

inline std::uint64_t lowWord(Bits128 bits) {
    return static_cast<std::uint64_t>(bits);
}
#else
using Bits128 = std::bitset<128>;

inline std::uint64_t lowWord(Bits128 bits) {
    return (bits & Bits128{~std::uint64_t{0}}).to_ullong();
}
#endif

inline std::uint64_t highWord(Bits128 bits) {
    return lowWord(bits >> 64);
}

inline std::size_t lowestBit(Bits128 bits) {
    const int low = std::countr_zero(lowWord(bits));
    return static_cast<std::size_t>(low < 64 ? low : 64 + std::countr_zero(highWord(bits)));
}

}  // namespace mazestep
