// Highway compiles this file once for each instruction set and picks one at run time.
#include "text/byte_scan.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#define HWY_IS_DEBUG_BUILD 0  // its assertions need the shared library
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/byte_scan.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mazestep::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little, "mask bytes are read as words");

HWY_INLINE Word matching(const std::uint8_t* bytes, std::uint8_t wanted) {
    const hn::CappedTag<std::uint8_t, wordBits> tag;
    Word bits = 0;
    for (std::size_t at = 0; at < wordBits; at += hn::Lanes(tag)) {
        std::array<std::uint8_t, sizeof(Word)> mask{};
        hn::StoreMaskBits(tag, hn::Eq(hn::LoadU(tag, bytes + at), hn::Set(tag, wanted)), mask.data());
        bits |= std::bit_cast<Word>(mask) << at;
    }
    return bits;
}

[[maybe_unused]] ByteScan scanWords(std::string_view bytes, Word* dots) {
    constexpr std::size_t prefetchDistance = 2048;
    ByteScan scan;
    std::array<std::uint8_t, wordBits> padded{};
    for (std::size_t at = 0; at < bytes.size() && scan.others == 0; at += wordBits) {
        const auto* chunk = reinterpret_cast<const std::uint8_t*>(bytes.data()) + at;
        if (bytes.size() - at > prefetchDistance) hwy::Prefetch(chunk + prefetchDistance);
        if (bytes.size() - at < wordBits) {
            padded.fill('#');
            std::memcpy(padded.data(), chunk, bytes.size() - at);
            chunk = padded.data();
        }
        const Word free = matching(chunk, '.');
        const Word lineEnds = matching(chunk, '\n');
        scan.others = ~(free | lineEnds | matching(chunk, '#'));
        scan.lineEnds += hwy::PopCount(lineEnds);
        dots[scan.words++] = free;
    }
    return scan;
}

}  // namespace mazestep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mazestep {

// Highway's own dispatch lives in its shared library, whose start-up takes 5 ms: longer than most files.
ByteScan scanPlainBytes(std::string_view bytes, Word* dots) {
#if HWY_ARCH_X86 && defined(__GNUC__) && !defined(_MSC_VER)
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return N_AVX2::scanWords(bytes, dots);
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (__builtin_cpu_supports("ssse3")) return N_SSSE3::scanWords(bytes, dots);
#endif
#endif
    return HWY_STATIC_DISPATCH(scanWords)(bytes, dots);
}

}  // namespace mazestep
#endif
