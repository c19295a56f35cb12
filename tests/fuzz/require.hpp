#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "mazestep/printable.hpp"

namespace mazestep {

inline void require(bool holds, const char* property) {
    if (holds) return;
    std::fprintf(stderr, "broken: %s\n", property);
    std::abort();
}

inline void requireShowable(std::string_view text) {
    require(printable(text) == text, "messages hold no control character or stray byte");
    require(text.size() < 1000, "messages are short");
}

}  // namespace mazestep
