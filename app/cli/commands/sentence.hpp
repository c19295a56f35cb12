#pragma once

#include <fmt/core.h>

#include <string>
#include <utility>

namespace mazestep {

/// One sentence of an explanation, on an indented line of its own after the text before it.
template <typename... Arguments>
std::string sentence(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    return "\n  " + fmt::format(pattern, std::forward<Arguments>(arguments)...);
}

}  // namespace mazestep
