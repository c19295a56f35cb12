#pragma once

#include <cstdint>

namespace mazestep {

/// What a US keyboard has on the key with this QKeyEvent::nativeScanCode(): a capital letter, a digit or a
/// punctuation mark, which is also its Qt::Key. It is 0 for any other key, and always on macOS.
char latinKeyAt(std::uint32_t nativeScanCode);

}  // namespace mazestep
