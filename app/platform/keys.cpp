#include "platform/keys.hpp"

#include <array>
#include <string_view>

namespace mazestep {

char latinKeyAt([[maybe_unused]] std::uint32_t nativeScanCode) {
#ifndef __APPLE__
#ifdef _WIN32
    const std::uint32_t code = nativeScanCode;
#else
    // X11 and Wayland add 8 to the numbers of the PC keyboard.
    const std::uint32_t code = nativeScanCode - 8;
#endif
    struct KeyRow {
        std::uint32_t firstCode;
        std::string_view keys;
    };
    constexpr std::array<KeyRow, 4> rows{
        {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}}};
    for (const KeyRow& row : rows)
        if (code - row.firstCode < row.keys.size()) return row.keys[code - row.firstCode];
#endif
    return 0;
}

}  // namespace mazestep
