#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "mazestep/input.hpp"
#include "mazestep/printable.hpp"

namespace mazestep {

/// The text of a file without its byte-order mark and final Ctrl+Z. UTF-16 is converted into `storage`.
std::string_view decodeText(std::string_view bytes, std::string& storage);

/// The bytes of the first character. A byte that is not UTF-8 is a character of its own.
std::size_t characterBytes(std::string_view text);

std::size_t countCharacters(std::string_view text);

/// The bytes of the first character if it is a space of any sort, else 0.
std::size_t spaceBytes(std::string_view text);

/// Removes and returns the first run of characters that are neither spaces nor line ends.
std::string_view takeToken(std::string_view& text);

}  // namespace mazestep
