// Any bytes as text that is safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mazestep {

/// Safe to show anywhere: each control character or stray byte becomes one U+FFFD.
/// Text longer than `maxCharacters` is cut and ends in an ellipsis.
std::string printable(std::string_view text, std::size_t maxCharacters = std::string::npos);

/// Likewise line by line, each ending in LF. Of more than `maxLines`, the first and last ones are kept.
std::string printableLines(std::string_view text, std::size_t maxLines);

}  // namespace mazestep
