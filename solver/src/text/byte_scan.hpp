#pragma once

#include <cstddef>
#include <string_view>

#include "grid/grid_bits.hpp"

namespace mazestep {

struct ByteScan {
    std::size_t words = 0;     ///< how many words of `dots` were written
    std::size_t lineEnds = 0;  ///< the LF bytes in them
    Word others = 0;           ///< the bytes of the last of them that are none of '.', '#' and LF
};

/// Sets one bit in `dots` for each '.', 64 bytes to a word. Stops after the first word that has other bytes.
ByteScan scanPlainBytes(std::string_view bytes, Word* dots);

}  // namespace mazestep
