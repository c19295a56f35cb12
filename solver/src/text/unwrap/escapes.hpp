#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace mazestep {

struct Escape {
    std::size_t bytes = 0;
    std::string meaning;
};

/// The HTML entity, or the run of JSON's \u escapes, with which the text starts.
std::optional<Escape> escapeAt(std::string_view text);

}  // namespace mazestep
